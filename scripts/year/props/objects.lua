-- The objects. Each stands on the origin, and is about 0.45 high or wide.

local S = require "statues.parts.shapes"
local gear = require "year.props.parts.gear"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local people = require "year.props.parts.people"
local part, group, many = kit.part, kit.group, kit.many
local mix, gloss, light = paints.mix, paints.gloss, paints.light
local gold, silver, ivory = paints.gold, paints.silver, paints.ivory

---Leans back, to be seen from above.
local function shown(thing, y) return thing:turn(-35):at(0, y, 0) end
local function slanted(thing) return thing:turn(-25, 0, -52):at(0, 0.22, 0) end
local function hoop(radius, tube) return S.torus(radius, tube):turn(90) end
local function jewel(size)
  return S.box(size, size, size):clip(S.box(size, size, size):scale(1.05):turn(45, 45))
end
local function plume(length, width)
  return S.ball(width, length / 2, 0.014):carve(
    S.box(0.2, 0.008, 0.1):turn(0, 0, 40):at(0.125, -0.2 * length, 0):mirror()
      :row(5, { 0, 0.13 * length, 0 }))
end

local coils = kit.list(10, function(share)
  local out = 0.2 - 0.17 * share
  return { out * math.sin(11 * share + 2), 0.045 + 0.3 * share ^ 2.5, out * math.cos(11 * share + 2),
    0.015 + 0.035 * share ^ 0.4 }
end)
local hat = S.tube { { 0, 0.05, 0, 0.15 }, { 0, 0.2, -0.01, 0.1 }, { 0.01, 0.35, -0.04, 0.05 },
  { 0.12, 0.4, -0.08, 0.012 } }:add(S.ball(0.26, 0.025, 0.26):at(0, 0.03, 0), 0.03)
  :rough { size = { 0.15, 0.05, 0.15 }, depth = 0.012 }:clip(S.band(0, 1))
  :carve(
    S.ball(0.045, 0.018, 0.05):turn(0, 0, 20):at(0.05, 0.22, 0.08):mirror()
      :add(S.ball(0.09, 0.02, 0.07):at(0, 0.11, 0.13)),
    0.01)

local objects = {
  sword = slanted(gear.sword():at(0, -0.34, 0):scale(0.72)),
  time_turner = shown(
    group(
      part(
        S.union { hoop(0.2, 0.016), hoop(0.16, 0.013):turn(0, 35),
          S.cylinder(0.07, 0.1, 0.12):row(2, { 0, -0.22, 0 }) },
        gold),
      part(S.lathe { { 0, -0.1 }, { 0.065, -0.1 }, { 0.012, 0 }, { 0.065, 0.1 }, { 0, 0.1 } },
        light(0xf0e0b0, 0.8))),
    0.2),
  stone = part(
    S.box(0.24, 0.24, 0.24):turn(45):clip(S.box(0.24, 0.24, 0.4):turn(0, 0, 45)):scale(0.9, 1.25, 0.9)
      :turn(0, 25):at(0, 0.21, 0),
    light(0x6858b0, 0.55)),
  cloak = part(
    S.loft { { 0, 0.22, 0.17 }, { 0.2, 0.13, 0.1 }, { 0.3, 0.11, 0.07 }, { 0.33, 0.05, 0.05 } }
      :folds { count = 10, depth = 0.025, from = 0.33, to = 0 }
      :add(S.ball(0.075, 0.085, 0.08):at(0, 0.37, 0), 0.02)
      :carve(
        S.ball(0.05, 0.06, 0.07):at(0, 0.37, 0.05)
          :add(S.limb({ 0, 0.28, 0.08 }, { 0, 0, 0.17 }, 0.015, 0.08))),
    paints.metal(0xa8c0e4), 0.01),
  wand = slanted(
    group(
      part(
        S.limb({ 0, -0.28, 0 }, { 0, 0.28, 0 }, 0.02, 0.01)
          :add(S.ball(0.03):at(0, -0.22, 0):row(5, { 0, 0.095, 0 }), 0.015),
        mix(0xc8b090), 0.007),
      part(S.ball(0.03):at(0, 0.3, 0), light(0xa0e0ff, 3)))),
  map = shown(
    group(
      part(
        many(4, function(share, i)
          return S.box(0.12, 0.32, 0.016):turn(0, i % 2 * 44 - 22):at(0.33 * share - 0.165, 0, 0)
        end),
        paints.paper, 0.007),
      part(
        many(6, function(share, i)
          return S.ball(0.022, 0.011, 0.03):turn(0, 0, 35)
            :at(0.32 * share - 0.16, 0.2 * share - 0.1 + i % 2 * 0.035, 0.01)
        end),
        mix(0x7c2418), 0.005)),
    0.17),
  diary = shown(
    group(gear.book(0x24222a):scale(2.1):turn(90),
      part(S.box(0.05, 0.05, 0.085):at(0.115, -0.157, 0.038):mirror():row(2, { 0, 0.314, 0 }), gold),
      part(S.ball(0.05, 0.06, 0.012):rough { size = 0.03, depth = 0.01 }:at(0, 0, 0.076), gloss(0x701020))),
    0.16),
  ring = shown(
    group(part(hoop(0.12, 0.028):add(S.cylinder(0.07, 0.11, 0.16), 0.02), gold),
      part(jewel(0.12):at(0, 0.18, 0), gloss(0x382850))),
    0.14),
  cup = gear.cup(gold, gold):scale(1.75):at(0, 0.125, 0),
  locket = shown(
    group(
      part(
        S.ball(0.11, 0.13, 0.04):add(
          many(14, function(share)
            return S.ball(0.016)
              :at(0.12 * math.sin(6 * share + 0.15), 0.23 - 0.11 * math.cos(6 * share + 0.15), 0)
          end)),
        gold, 0.007),
      part(
        S.tube { { -0.04, -0.065, 0.03, 0.012 }, { 0.04, -0.04, 0.035, 0.016 },
          { -0.04, 0.035, 0.035, 0.016 }, { 0.04, 0.065, 0.03, 0.018 } },
        light(0x30d060, 1), 0.006)),
    0.13),
  diadem = group(
    part(
      S.torus(0.18, 0.016):add(
        many(5, function(share)
          return S.ball(0.025, 0.11 - 0.05 * share, 0.012):turn(0, 0, -15 - 30 * share):at(0, 0.07, 0.18)
            :turn(0, 12 + 50 * share)
        end):mirror()),
      silver, 0.007),
    part(S.ball(0.045, 0.07, 0.03):at(0, 0.09, 0.19), light(0x4080ff, 1.2))):turn(-15):at(0, 0.06, 0),
  nagini = group(gear.serpent(coils, gloss(0x5c9c40), light(0xf0d030), 0.009)),
  cauldron = gear.cauldron(light(0x80e040, 1.1)):scale(0.42),
  bone = slanted(
    part(
      S.limb({ 0, -0.2, 0 }, { 0, 0.2, 0 }, 0.028)
        :add(S.ball(0.046):at(0.032, -0.22, 0):mirror():row(2, { 0, 0.44, 0 }), 0.03),
      ivory)),
  hand = shown(part(people.hand(0.055), silver, 0.002):scale(3.3), 0.12),
  blood = group(part(S.limb({ 0, 0.13, 0 }, { 0, 0.4, 0 }, 0.13, 0.01), light(0xd01828, 0.6), 0.01),
    part(hoop(0.05, 0.009):at(0.058, 0.16, 0.125):mirror(), paints.black, 0.005)),
  fang = part(
    S.tube { { -0.12, 0.07, 0, 0.085 }, { -0.07, 0.24, 0, 0.062 }, { 0.05, 0.38, 0, 0.035 },
      { 0.2, 0.44, 0, 0.008 } }:rough { size = { 0.03, 0.2, 0.03 }, depth = 0.004 },
    gloss(0xeee0b8)):stain(S.band(-0.1, 0.08), mix(0x6c3020), 0.06),
  flute = slanted(
    part(
      S.limb({ 0, -0.26, 0 }, { 0, 0.26, 0 }, 0.036, 0.03)
        :emboss(S.band(0.14, 0.18):add(S.band(-0.25, -0.21)), 0.01)
        :carve(S.ball(0.017):at(0, -0.15, 0.034):row(5, { 0, 0.058, 0 })),
      gloss(0xb88040), 0.007)),
  key = shown(
    group(
      part(
        S.union { S.limb({ 0, -0.2, 0 }, { 0, 0.08, 0 }, 0.017), hoop(0.05, 0.016):at(0, 0.13, 0),
          S.box(0.07, 0.03, 0.02):at(0.04, -0.18, 0):row(2, { 0, 0.055, 0 }) },
        gold, 0.007),
      part(plume(0.26, 0.055):at(0, 0.13, 0):turn(0, 0, -62):at(0.01, 0.03, 0):mirror(), light(0xa8d0f8, 0.7),
        0.006)),
    0.22),
  red_stone = part(jewel(0.27):scale(1.15, 0.95, 0.85):turn(15, 20, 20):at(0, 0.16, 0), light(0xf02818, 0.8)),
  mirror = shown(
    group(part(hoop(0.12, 0.022):add(S.limb({ 0, -0.12, 0 }, { 0, -0.28, 0 }, 0.018, 0.028), 0.02), gold),
      part(S.ball(0.12, 0.12, 0.014), light(0xc0e4f8, 0.8))),
    0.27),
  hat = part(hat, mix(0x8c6838)), broom = slanted(gear.broom():scale(1.1, 0.66, 1.1)),
  egg = part(
    S.ball(0.145, 0.2, 0.145):flutes { count = 8, depth = 0.01 }:emboss(S.band(-0.02, 0.02), 0.012)
      :add(S.ball(0.03):at(0, 0.21, 0)):at(0, 0.2, 0),
    gold),
  gillyweed = part(
    many(9, function(_, i)
      return S.tube({ { 0, 0.03, 0, 0.03 }, { 0.04, 0.12, 0.1, 0.024 }, { -0.04, 0.24, 0.09, 0.02 },
        { 0.03, 0.32 + 0.08 * kit.chance(i), 0.17, 0.01 } }, 3):turn(0, i * 40)
    end),
    gloss(0x5ca868), 0.009),
  prophecy = group(
    part(
      S.lathe { { 0, 0 }, { 0.12, 0 }, { 0.05, 0.05 }, { 0.1, 0.12 }, { 0, 0.12 } }
        :flutes { count = 10, depth = 0.008 },
      gold),
    part(S.ball(0.15):at(0, 0.25, 0), light(0x90c8ff, 1.3), 0.012)),
  lantern = group(
    part(
      S.cylinder(0.06, 0, 0.27):flutes { count = 12, depth = 0.006 }
        :add(S.torus(0.058, 0.012):at(0, 0.02, 0):row(2, { 0, 0.24, 0 })),
      silver),
    part(S.ball(0.075):at(0, 0.37, 0), light(0xffe090, 2.5), 0.012)),
  coin = shown(
    part(
      S.cylinder(0.18, -0.02, 0.02):add(S.torus(0.17, 0.026))
        :add(S.limb({ 0, 0.02, 0 }, { 0, 0.015, 0.11 }, 0.035, 0.008):ring(5)):turn(90),
      gold),
    0.17),
  feather = slanted(
    group(
      part(plume(0.46, 0.085):at(0, 0.05, 0), light(0xf04818, 0.7), 0.006)
        :stain(S.band(0.17, 1), mix(0xffc030), 0.1),
      part(S.limb({ 0, -0.3, 0 }, { 0, 0.2, 0.008 }, 0.012, 0.007), gold, 0.005))),
  chocolate = shown(
    group(
      part(
        S.box(0.085, 0.085, 0.05, 0.014):at(-0.09, 0.05, 0):row(3, { 0.09, 0, 0 }):row(2, { 0, 0.09, 0 })
          :add(S.box(0.26, 0.2, 0.025):at(0, 0.08, -0.01)),
        gloss(0x5c3018)),
      part(S.box(0.29, 0.2, 0.06, 0.01):at(0, -0.09, 0), gloss(0x9038a8)),
      part(S.box(0.295, 0.04, 0.066, 0.01):at(0, 0, 0), gold)),
    0.18),
}

local props = {}
for id, parts in pairs(objects) do props["object:" .. id] = kit.model(parts, { triangles = 2200 }) end
return props
