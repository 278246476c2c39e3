-- The foes that are giants, spirits, or things bewitched.

local S = require "statues.parts.shapes"
local anatomy = require "year.props.parts.anatomy"
local gear = require "year.props.parts.gear"
local hair = require "year.props.parts.hair"
local heads = require "year.props.parts.heads"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local people = require "year.props.parts.people"
local part, group, many, model, aim, chance = kit.part, kit.group, kit.many, kit.model, kit.aim, kit.chance
local mix, gloss, light = paints.mix, paints.gloss, paints.light

---A heavy body about 1.1 high to the shoulders, with `tool` in its right fist.
local function brute(look)
  local skin, hide = mix(look.face.skin), { size = 0.05, depth = 0.006 }
  local foot, nails = anatomy.paw(0.09, 0.17, 0.02)
  local trunk = S.union({
    S.ball(0.25, 0.23, 0.24):at(0, 0.6, 0.05), S.ball(0.27, 0.2, 0.19):at(0, 0.87, -0.02),
    S.ball(0.12, 0.08, 0.08):at(0.11, 0.86, 0.12), S.ball(0.15, 0.12, 0.13):at(0, 1, -0.02),
    S.tube({ { 0.12, 0.45, 0, 0.125 }, { 0.18, 0.26, 0.05, 0.095 }, { 0.17, 0.07, 0, 0.075 } }, 2),
    foot,
  }, 0.04):carve(S.ball(0.018):at(0, 0.57, 0.295), 0.015):mirror():rough(hide)
  local function arm(elbow, wrist)
    return group(
      part(
        S.union({ S.ball(0.12):at(0.28, 0.92, 0), S.limb({ 0.29, 0.9, 0 }, elbow, 0.095, 0.07),
          S.limb(elbow, wrist, 0.09, 0.06) }, 0.025):rough(hide),
        skin, 0.013),
      aim(part(people.hand(), skin, 0.004):scale(2.9):at(0, 0.24, 0), elbow, wrist))
  end
  local kilt = S.loft { { 0.26, 0.3, 0.23 }, { 0.4, 0.28, 0.24 }, { 0.5, 0.25, 0.24, z = 0.03 } }
    :folds { count = 13, depth = 0.015 }
    :carve(S.box(0.09, 0.09, 0.3):turn(0, 0, 45):scale(1, 1.6, 1):at(0, 0.25, 0.25):ring(11))
  local right = group(arm({ 0.43, 0.72, 0.04 }, { 0.42, 0.76, 0.27 }),
    look.tool:turn(28):at(0.42, 0.77, 0.36)):flip()
  return model(
    group(part(trunk, skin, 0.013):stain(S.ball(0.12):at(0, 0.6, 0.26), look.belly, 0.12),
      part(nails:mirror(), mix(0x8c8060), 0.01), part(kilt, look.kilt, 0.012),
      part(S.torus(0.25, 0.022):at(0, 0.49, 0.035):hair { count = 30, depth = 0.005 }, paints.straw, 0.009),
      arm({ 0.41, 0.68, -0.03 }, { 0.43, 0.46, 0.08 }),
      group(heads.face(look.face), look.hair):scale(look.head):at(0, 1.02 + 0.6 * look.head, 0.1)),
    { limbs = { right:hinged({ -0.28, 0.92, 0 }, { 80, 0, 0 }, { 3, 0, 0 }, 1.2) }, size = look.size,
      triangles = 14000 })
end

local function troll()
  local club = S.tube { { 0, -0.12, 0, 0.035 }, { 0, 0.15, 0, 0.04 }, { 0, 0.48, 0, 0.095 } }
    :rough { size = { 0.04, 0.15, 0.04 }, depth = 0.012 }
  return brute {
    head = 0.115, size = 1.05, belly = mix(0xa8b098), kilt = paints.leather,
    face = { skin = 0x808c80, jaw = 1.45, nose = 2.3, ears = 2, lids = 0.4, frown = 0.9, smile = -0.8,
      brows = 0x5c665c, lips = 0x5c5c58, blush = false },
    hair = heads.teeth(0.3, -0.38, 0.1):at(0, -0.1, 0),
    tool = group(part(club, paints.wood, 0.012),
      part(S.limb({ 0, 0.42, 0.07 }, { 0, 0.43, 0.14 }, 0.02, 0.005):ring(6):row(2, { 0, 0.08, 0 }),
        paints.iron, 0.007)),
  }
end

local function grawp()
  local boughs = many(4, function(share)
    return S.loft { { 0, 0.2 - 0.12 * share, 0.2 - 0.12 * share }, { 0.2, 0.02, 0.02 } }
      :folds { count = 9, depth = 0.02 }:at(0, 0.2 + 0.33 * share, 0)
  end)
  local roots = S.limb({ 0, -0.1, 0 }, { 0, 0.3, 0 }, 0.035)
    :add(S.limb({ 0, -0.1, 0 }, { 0, -0.2, 0.09 }, 0.025, 0.008):ring(5), 0.02)
  return brute {
    head = 0.18, size = 1.05, belly = mix(0xdcb090), kilt = mix(0x7c7448), hair = hair.mop(0x4c4428),
    face = { skin = 0xc89c78, jaw = 1.25, nose = 1.6, ears = 1.5, frown = -0.7, smile = 0.6,
      brows = 0x3c3420 },
    tool = group(part(boughs, mix(0x2c5c34), 0.014), part(roots, paints.wood, 0.009)),
  }
end

local function gnome()
  local face = { skin = 0xa88050, jaw = 1.3, nose = 2.6, ears = 2.2, frown = 1, smile = -0.7,
    brows = 0xd8d8c8, blush = 0xa05838, lips = 0x7c5030 }
  local skin = mix(face.skin)
  local foot = anatomy.paw(0.075, 0.11, 0.02)
  local body = S.ball(0.15, 0.15, 0.13):at(0, 0.27, 0)
    :add(S.limb({ 0.07, 0.2, 0 }, { 0.11, 0.05, 0 }, 0.04, 0.03):add(foot):mirror(), 0.02)
  local arm = part(
    S.tube({ { 0.12, 0.35, 0, 0.035 }, { 0.25, 0.3, 0.04, 0.026 }, { 0.28, 0.36, 0.16, 0.04 } }, 1), skin,
    0.009)
  local fork = group(part(S.limb({ 0, -0.3, 0 }, { 0, 0.3, 0 }, 0.013), paints.wood, 0.007),
    part(
      S.limb({ -0.06, 0.3, 0 }, { -0.06, 0.48, 0 }, 0.012, 0.005):row(3, { 0.06, 0, 0 })
        :add(S.box(0.14, 0.024, 0.024):at(0, 0.3, 0)),
      paints.iron, 0.005))
  local sprout = many(5, function(_, i)
    return S.ball(0.2, 0.55, 0.06):at(0, 0.5, 0):bend(0.8):turn(10, i * 72)
  end):at(0, 1.05, 0)
  local carrot = part(S.limb({ 0, 0.06, 0 }, { 0, -0.16, 0.04 }, 0.036, 0.008), mix(0xe87820), 0.008)
    :at(0.29, 0.37, 0.19)
  return model(
    group(part(body:rough { size = 0.04, depth = 0.007 }, skin, 0.01), arm, carrot,
      group(heads.face(face), heads.beard(0xd8d8c8, 0.6), part(sprout, mix(0x58a038), 0.05))
        :scale(0.2, 0.18, 0.19):at(0, 0.56, 0.02)),
    {
      limbs = {
        group(arm, fork:turn(20):at(0.28, 0.37, 0.17)):flip()
          :hinged({ -0.12, 0.35, 0 }, { 70, 0, 0 }, { 6, 0, 0 }, 4),
      },
    })
end

local function tendril(i, height, reach, radius)
  local wave = 0.1 * chance(i)
  return S.tube({
    { 0, 0, 0.08, radius }, { wave, 0.3 * height, 0.35 * reach, radius * 0.85 },
    { -wave, 0.62 * height, 0.3 * reach, radius * 0.65 },
    { wave, 0.92 * height, 0.62 * reach, radius * 0.45 }, { 0, 0.9 * height, reach, radius * 0.3 },
    { -wave, 0.74 * height, 0.92 * reach, 0.007 },
  }, 3)
end

local function snare()
  local function vines(count, first, arc, height)
    local function bearing(share) return first + arc * share end
    return group(
      part(
        many(count, function(share, i)
          return tendril(i + count, height * (1 + 0.25 * chance(i + 5)), 0.52, 0.065):turn(0, bearing(share))
        end, 0.02):rough { size = 0.04, depth = 0.006 },
        gloss(0x3c6c34), 0.011):stain(S.band(0, 0.15), mix(0x382c20), 0.2),
      part(
        many(count * 2, function(share, i)
          return S.ball(0.05, 0.11, 0.012):at(0, 0.1, 0):bend(0.15):turn(40)
            :at(0, height * (0.3 + i % 2 * 0.3), 0.19):turn(0, bearing(share))
        end),
        mix(0x78a840), 0.008))
  end
  return model(
    group(anatomy.mound(mix(0x40342a), 0.42, 0.13), vines(7, 20, 310, 0.55), vines(4, 100, 170, 1)),
    { limbs = { vines(3, -45, 90, 1.1):hinged({ 0, 0.05, 0 }, { 35, 0, 0 }, { 4, 0, 5 }, 1.6) } })
end

local function dementor()
  local cloth = mix(0x484e5c)
  local function rags(count, top, radius, length)
    return many(count, function(share, i)
      local drop = length * (1 + 0.3 * chance(i))
      return S.tube({
        { 0, top, radius * 0.7, 0.05 }, { 0.02, top - 0.4 * drop, radius, 0.045 },
        { -0.03, top - 0.75 * drop, radius * 1.1, 0.028 }, { 0.03, top - drop, radius * 1.4, 0.006 },
      }, 2):turn(0, 360 * share * (count - 1) / count)
    end, 0.02)
  end
  local robe = S.loft { { 0.45, 0.13, 0.12 }, { 0.75, 0.1, 0.085 }, { 0.97, 0.17, 0.1 },
    { 1.05, 0.07, 0.06 } }:folds { count = 11, depth = 0.016 }:add(rags(11, 0.66, 0.14, 0.5), 0.02)
    :add(rags(7, 1, 0.15, 0.42):cut({ 0, 0, 0.05 }, { 0, 0, 1 }, 0.02)):at(0, -0.9, 0):bend(2.2):turn(16)
    :at(0, 0.92, 0)
  local streamers = many(9, function(share, i)
    local x, sway = 2 * share - 1, 0.06 * chance(i)
    return S.tube({ { 0.12 * x, 1, -0.04, 0.05 }, { 0.3 * x, 0.9 + sway, -0.2, 0.05 },
      { 0.46 * x, 0.72 + 2 * sway, -0.33, 0.035 }, { 0.62 * x, 0.74 + 4 * sway, -0.5, 0.007 } }, 3)
  end, 0.04)
  local icicles = many(13, function(_, i)
    return S.limb({ 0, 0.02, 0.28 }, { 0, 0.18 + 0.09 * chance(i), 0.38 }, 0.032, 0.005):turn(0, i * 28)
  end)
  local sleeve = S.tube(
    { { 0.15, 0.98, 0.02, 0.055 }, { 0.26, 0.87, 0.12, 0.05 }, { 0.25, 0.92, 0.3, 0.055 } }, 1)
    :add(
      many(4, function(share)
        return S.limb({ 0.25, 0.88, 0.08 + 0.22 * share }, { 0.27, 0.7 - 0.14 * share, 0.2 * share }, 0.035,
          0.006)
      end),
      0.02)
  local arms = group(part(sleeve, cloth, 0.01),
    part(people.hand(0.11), gloss(0x98a4a0), 0.004):scale(1.5):turn(75):at(0.25, 0.93, 0.35)):pair()
  local head = group(hair.hood(0x484e5c, 0.3),
    part(S.ball(0.85, 1.1, 0.7):at(0, -0.1, -0.05), mix(0x08080c), 0.12)):scale(0.095):turn(14)
    :at(0, 1.16, 0.1)
  return model(
    group(part(robe, cloth, 0.011):stain(S.band(0, 0.3), mix(0x7c98b0), 0.3), head,
      part(streamers, cloth, 0.011):stain(S.half({ 0, 0, -0.45 }, { 0, 0, 1 }), mix(0x7c98b0), 0.25),
      anatomy.mound(gloss(0x88a8c0), 0.42, 0.05), part(icicles, light(0xa8d8ff, 0.8), 0.01)),
    { limbs = { arms:hinged({ 0, 0.98, 0.02 }, { 35, 0, 0 }, { 7, 0, 0 }, 1.2) } })
end

local function boggart()
  local oak = gloss(0x6c4024)
  local case = S.union {
    S.box(0.6, 0.95, 0.34, 0.01):at(0, 0.56, 0), S.box(0.68, 0.06, 0.42, 0.015):at(0, 1.04, 0),
    S.box(0.66, 0.08, 0.4, 0.015):at(0, 0.12, 0),
    S.extrude(S.symmetric { { 0.32, 1.06 }, { 0.26, 1.12 }, { 0.12, 1.14 }, { 0.06, 1.22 }, { 0, 1.25 } },
      0.05):at(0, 0, 0.16),
    S.ball(0.055):at(0.26, 0.05, -0.14):row(2, { 0, 0, 0.28 }):mirror(),
  }:carve(S.box(0.52, 0.82, 0.4):at(0, 0.58, 0.1))
  local door = group(
    part(
      S.box(0.27, 0.82, 0.03):at(-0.135, 0, 0)
        :emboss(S.box(0.17, 0.3, 0.2):at(-0.135, -0.19, 0):row(2, { 0, 0.38, 0 }), -0.008),
      oak, 0.008),
    part(S.ball(0.018):at(-0.245, 0, 0.025), paints.brass, 0.007)):turn(0, 125):at(0.29, 0.58, 0.18)
  local smoke = S.ball(0.25, 0.4, 0.2):at(0, 0.58, 0.05)
    :add(
      many(5, function(share, i)
        return tendril(i, 0.2, 0.45, 0.07):turn(0, 120 * share - 60):at(0, 0.1, 0.12)
      end),
      0.06):rough { size = 0.09, depth = 0.025 }
  local grin = many(7, function(share)
    local x = 0.26 * share - 0.13
    return S.limb({ x, 0.6 + 4 * x * x, 0.27 - 2 * x * x }, { x, 0.53 + 5 * x * x, 0.275 - 2 * x * x }, 0.018,
      0.005)
  end)
  local shadow = mix(0x2a2038)
  local claws = group(
    part(S.tube { { 0.12, 0.55, 0.1, 0.06 }, { 0.24, 0.5, 0.3, 0.04 }, { 0.22, 0.6, 0.42, 0.03 } }, shadow,
      0.012),
    part(people.hand(0.1), shadow, 0.004):scale(1.7):turn(55):at(0.22, 0.6, 0.42)):pair()
  return model(
    group(part(case, oak, 0.012), door:pair(), part(smoke, shadow, 0.016),
      part(grin, light(0xf0f0d0, 0.8), 0.006, 1.5),
      gear.eyes(light(0xffe030, 3), 0.08, 0.05, shadow):at(0, 0.77, 0.21)),
    { limbs = { claws:hinged({ 0, 0.55, 0.1 }, { 40, 0, 0 }, { 8, 0, 0 }, 3) } })
end

local function curse()
  local withered = mix(0x3c3438)
  local hand = group(
    part(people.hand(0.075):rough { size = { 0.006, 0.014, 0.006 }, depth = 0.0012 }, withered, 0.0016)
      :stain(S.band(0.075, 0.2), mix(0x141014), 0.02),
    part(S.torus(0.0095, 0.003):at(0.009, 0.058, 0), paints.gold, 0.0012, 2),
    part(S.box(0.011, 0.011, 0.011):turn(45, 0, 45):at(0.009, 0.058, 0.013), light(0x60ff70, 2.5), 0.0012, 2),
    part(S.limb({ 0, -0.09, -0.008 }, { 0, -0.02, 0 }, 0.021, 0.016):folds { count = 8, depth = 0.002 },
      withered, 0.002)):scale(5.4):at(0, 0.56, 0)
  local fumes = group()
  for i = 1, 6 do
    fumes = group(fumes,
      gear.fire(light(0x38b858, 1.3), 0.4 + 0.1 * chance(i), i):turn(12):at(0, 0, 0.22):turn(0, i * 60))
  end
  return model(group(anatomy.mound(mix(0x282428), 0.4, 0.1), fumes),
    { limbs = { hand:hinged({ 0, 0.1, 0 }, { 35, 0, 0 }, { 3, 8, 0 }, 1.3) } })
end

local function inferi()
  local face = { skin = 0x94a49c, jaw = 0.8, chin = 1, nose = 0.3, eyes = light(0xe0f0f0, 1),
    shadow = 0x384048, smile = -1, lips = 0x586068, blush = false }
  local skin = gloss(face.skin)
  local ribs = S.loft { { 0, 0.08, 0.06 }, { 0.2, 0.06, 0.045 }, { 0.34, 0.1, 0.075 }, { 0.45, 0.115, 0.06 },
    { 0.5, 0.03, 0.03 }, { 0.58, 0.026, 0.026 } }:lames { size = 0.032, depth = 0.009, from = 0.2, to = 0.3 }
  local shroud = many(6, function(share, i)
    local x = 0.1 - 0.17 * share
    return S.tube({ { 0.08, 0.47, -0.02, 0.024 }, { 0.3 * x + 0.05, 0.41, 0.07 * (i % 2 * 2 - 1), 0.022 },
      { x, 0.15 + 0.08 * chance(i), 0.075 * (i % 2 * 2 - 1), 0.008 } }, 2)
  end)
  local function corpse(lift)
    local arm = group(
      part(
        S.tube({ { 0.11, 0.44, 0, 0.032 }, { 0.19, 0.38 + lift / 2, 0.13, 0.021 },
          { 0.17, 0.42 + lift, 0.28, 0.016 } }, 1),
        skin, 0.008),
      part(people.hand(0.06), skin, 0.005):turn(60):at(0.17, 0.42 + lift, 0.28))
    return group(part(ribs, skin, 0.009):stain(S.band(-1, 0.12), mix(0x34504c), 0.2), arm:pair(),
      part(shroud, mix(0x4c5040), 0.009),
      part(S.torus(0.12, 0.016):rough { size = 0.03, depth = 0.012 }:at(0, 0.06, 0), mix(0xb0d8d0), 0.009),
      group(heads.face(face), hair.balding(0x242c28), heads.teeth(0.12, 0.16, 0.06)):scale(0.082)
        :turn(-12, 0, lift * 60):at(0, 0.63, 0.02))
  end
  return model(
    group(anatomy.mound(gloss(0x1c4448), 0.56, 0.08), corpse(0.2):turn(14, 25):at(0.3, 0, 0.08),
      corpse(-0.1):turn(24, -25):at(-0.3, 0, 0.12)),
    {
      limbs = {
        corpse(0.1):scale(1.35):turn(6):at(0, 0.02, -0.15)
          :hinged({ 0, 0, -0.15 }, { 28, 0, 0 }, { 3, 0, 3 }, 1.1),
      },
      triangles = 15000,
    })
end

local function boiling()
  local brew = mix(0x4c6c24, { roughness = 0.3, grain = "fur" })
  local spill = many(6, function(_, i)
    return S.tube({ { 0, 0.8, 0.3, 0.07 }, { 0, 0.8, 0.45, 0.06 }, { 0, 0.55, 0.52, 0.04 },
      { 0, 0.35 + 0.2 * chance(i), 0.5, 0.05 } }, 2):turn(0, i * 61 + 20)
  end)
  local wave = S.tube { { 0, 0.75, 0, 0.3 }, { 0, 1.1, -0.06, 0.22 }, { 0, 1.35, 0.08, 0.25 } }
    :add(S.tube { { 0.15, 1, 0, 0.09 }, { 0.42, 1.1, 0.15, 0.07 }, { 0.45, 1.35, 0.3, 0.09 } }:mirror(), 0.08)
    :rough { size = 0.13, depth = 0.03 }:carve(S.ball(0.14, 0.09, 0.14):at(0, 1.26, 0.33), 0.03)
  local drips = many(5, function(share)
    local x, y = 0.24 + 0.22 * share, 1.02 + 0.3 * share * share
    return S.limb({ x, y, 0.3 * share }, { x, y - 0.3, 0.3 * share + 0.03 }, 0.03, 0.02)
  end):mirror()
  local blisters = many(22, function(share, i)
    return S.ball(0.045 + 0.02 * chance(i)):at(0, 0.82 + 0.4 * share, 0.29 - 0.1 * share):turn(0, i * 137)
      :at(0, 0, -0.05 * share)
  end)
  local fires = group()
  for i = 1, 5 do
    fires = group(fires, gear.fire(light(0xff7820, 3), 0.36, i):at(0, 0, 0.33):turn(0, i * 72 + 36))
  end
  return model(group(gear.cauldron(brew), part(spill, brew, 0.022), fires), {
    size = 0.72,
    limbs = {
      group(part(wave:add(drips, 0.04), brew, 0.018):stain(S.band(0, 0.85), mix(0x98c030), 0.25),
        part(blisters, light(0xb0f040, 1.4), 0.016),
        part(
          S.limb({ 0.03, 1.34, 0.3 }, { 0.03, 1.23, 0.33 }, 0.026, 0.008):row(2, { 0.06, -0.01, -0.02 })
            :mirror(),
          paints.ivory, 0.01),
        gear.eyes(light(0xf0f060, 2.5), 0.1, 0.06, brew):at(0, 1.45, 0.26))
        :hinged({ 0, 0.75, 0 }, { 30, 0, 0 }, { 3, 0, 6 }, 3),
    },
  })
end

local function fiendfyre()
  local flame = light(0xff4808, 2)
  local cinder = paints.scales(0x38201c)
  local horns = S.tube { { 0.2, 0.2, -0.05, 0.12 }, { 0.5, 0.5, -0.3, 0.08 }, { 0.45, 1, -0.4, 0.016 } }
  local path = { { 0, 0.2, -0.1, 0.2 }, { 0.08, 0.4, 0.02, 0.17 }, { -0.05, 0.7, -0.1, 0.13 },
    { 0, 0.95, -0.02, 0.115 }, { 0, 1.02, 0.14, 0.1 } }
  local body = group(
    part(S.tube(path):lames { size = 0.09, depth = 0.03 }:rough { size = 0.07, depth = 0.035 }, cinder,
      0.013),
    part(S.tube(path):grow(0.008), flame, 0.02),
    anatomy.muzzle { skin = cinder, eye = light(0xffd040, 6), snout = 0.9, horns = horns, horn = flame }
      :scale(0.42):at(0, 1.04, 0.2))
  for i, at in ipairs(S.curve(path, 2)) do
    body = group(body, gear.fire(flame, 0.42, i):turn(-45, 0, i % 2 * 70 - 35):at(at[1], at[2], at[3] - 0.04))
  end
  local blaze = anatomy.mound(light(0x801808, 0.8), 0.45, 0.07)
  for i = 1, 7 do
    blaze = group(blaze, gear.fire(flame, 0.5 + 0.12 * chance(i), i):turn(14):at(0, 0, 0.28):turn(0, i * 51))
  end
  local wing = anatomy.wing(cinder, light(0xe03808, 1.4)):scale(0.62):turn(0, 25):at(0.08, 0.55, -0.1)
  body = group(body, wing:pair())
  return model(blaze, { limbs = { body:hinged({ 0, 0.1, 0 }, { 25, 0, 0 }, { 3, 0, 4 }, 2.6) } })
end

local function dummy()
  local sack = mix(0xb89c68)
  local target = group(part(S.cylinder(0.105, 0, 0.02), paints.ivory, 0.007),
    part(S.torus(0.08, 0.013):add(S.ball(0.036, 0.014, 0.036)):at(0, 0.016, 0), mix(0xc02820), 0.006))
    :turn(90):at(0, 0.66, 0.11)
  local wheel = S.torus(0.11, 0.022):add(S.limb({ 0, 0, 0 }, { 0, 0, 0.11 }, 0.012):ring(8)):turn(0, 0, 90)
    :at(0.17, 0.13, 0)
  local body = S.loft { { 0.4, 0.13, 0.1 }, { 0.47, 0.085, 0.07 }, { 0.62, 0.15, 0.115 }, { 0.8, 0.17, 0.1 },
    { 0.86, 0.05, 0.05 } }:folds { count = 12, depth = 0.008 }
  local function arm(wrist)
    return part(
      S.tube(
        { { 0.18, 0.79, 0, 0.028 }, { 0.29, 0.68, 0.03, 0.024 }, { wrist[1], wrist[2], wrist[3], 0.022 } }, 1)
        :add(
          S.union { S.ball(0.045):at(0.18, 0.79, 0), S.ball(0.036):at(0.29, 0.68, 0.03),
            S.ball(0.04):at(wrist) }),
      paints.wood, 0.009)
  end
  return model(
    group(part(body, sack, 0.011), target,
      part(wheel:mirror():add(S.limb({ -0.17, 0.13, 0 }, { 0.17, 0.13, 0 }, 0.02)), paints.iron, 0.008),
      part(S.limb({ 0, 0.13, 0 }, { 0, 0.45, 0 }, 0.035), paints.wood, 0.012), arm { 0.33, 0.52, 0.08 },
      part(S.loft { { 0.3, 0.15, 0.12 }, { 0.42, 0.09, 0.07 } }:hair { count = 22, depth = 0.014 },
        mix(0xe0c050), 0.008),
      group(part(S.ball(0.95, 1.1, 0.95), sack, 0.12), heads.mask(),
        hair.pointed_hat(0x4a4038, paints.leather)):scale(0.09):at(0, 0.96, 0)),
    {
      limbs = {
        group(arm { 0.24, 0.72, 0.2 },
          part(S.limb({ 0.24, 0.72, 0.2 }, { 0.22, 0.84, 0.44 }, 0.01, 0.006), paints.black, 0.005)):flip()
          :hinged({ -0.18, 0.79, 0 }, { 85, 0, 0 }, { 4, 0, 0 }, 5),
      },
    })
end

local function sentinel()
  local stone = mix(0x9a988c, { grain = "turf" })
  local helm = S.loft { { -1.15, 0.95, 1 }, { 0.1, 1.05, 1.2, square = -0.2 }, { 0.9, 0.85, 0.95 },
    { 1.45, 0.1, 0.1 } }:emboss(S.box(0.22, 3, 3), 0.08):emboss(S.band(0.25, 0.5), 0.07)
    :carve(S.box(0.6, 0.17, 1):at(0.48, 0.05, 0.9):mirror())
  local pauldron = S.ball(0.075, 0.07, 0.075):lames { size = 0.03, depth = 0.008 }:turn(0, 0, -30)
    :at(0.135, 0.73, 0):mirror()
  local shield = S.extrude(S.symmetric { { 0.13, 0.16 }, { 0.13, -0.02 }, { 0.08, -0.16 }, { 0, -0.26 } },
    0.035, 0.02, 0.015)
    :emboss(S.box(0.035, 0.33, 0.2):at(0, -0.03, 0):add(S.box(0.19, 0.035, 0.2):at(0, 0.04, 0)), 0.008)
  local body, right, shoulder = people.parts {
    face = false, hair = part(helm, stone, 0.06, 1.5), top = stone, skirt = stone, boots = true, girth = 1.25,
    brawn = 1.2, wand = false, left = "hold",
    wears = group(part(pauldron, stone, 0.006), people.belt(stone, stone)),
    holds = part(shield:turn(0, 20):at(0, 0, 0.04), stone, 0.007),
  }
  right = group(right, gear.sword():scale(0.72):turn(20):at(-0.23, 0.66, 0.21)):repaint(stone)
  return model(
    group(body:repaint(stone):stain(S.band(-1, 0.1):add(S.ball(0.06):at(0.17, 0.78, 0)), mix(0x5c7840), 0.08),
      part(S.ball(0.07, 0.012, 0.075):at(0, 0.905, 0.02), light(0x70c8ff, 3), 0.006)),
    { limbs = { right:hinged(shoulder, { 85, 0, 0 }) }, size = 1.2 })
end

return {
  ["figure:giant"] = troll(), ["figure:grawp"] = grawp(), ["figure:gnome"] = gnome(),
  ["figure:plant"] = snare(), ["figure:wraith"] = dementor(), ["figure:boggart"] = boggart(),
  ["figure:curse"] = curse(), ["figure:inferi"] = inferi(), ["figure:boiling"] = boiling(),
  ["figure:fiendfyre"] = fiendfyre(), ["figure:dummy"] = dummy(), ["figure:knight"] = sentinel(),
}
