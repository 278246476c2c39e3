-- What appears only in the cards' pictures. Each stands on the origin; what is dyed takes a picture's colour.

local S = require "statues.parts.shapes"
local anatomy = require "year.props.parts.anatomy"
local craft = require "year.props.parts.craft"
local gear = require "year.props.parts.gear"
local kit = require "year.props.parts.kit"
local masonry = require "year.props.parts.masonry"
local nature = require "year.props.parts.nature"
local paints = require "year.props.parts.paints"
local part, group, many, chance = kit.part, kit.group, kit.many, kit.chance
local mix, light, gloss = paints.mix, paints.light, paints.gloss
local gold, brass, wood, paper, ivory = paints.gold, paints.brass, paints.wood, paints.paper, paints.ivory
local brew, glass = mix(0xffffff, { dyed = true, lit = 0.75, roughness = 0.2 }), mix(0x9cb4bc,
  { roughness = 0.15, lit = 0.15 })

local function bottle(outline, level, label)
  local body = S.lathe(S.join({ { 0, 0 } }, S.curve(outline, 3), { { 0, outline[#outline][2] } }))
  local top = outline[#outline]
  return group(part(body:clip(S.band(-1, level)), brew, 0.012),
    part(body:clip(S.band(level, 2)):add(S.torus(top[1], 0.018):at(0, top[2], 0)), glass, 0.012),
    part(S.cylinder(top[1] * 0.85, top[2], top[2] + 0.07), mix(0xa87c4c), 0.012),
    part(S.torus(top[1] + 0.008, 0.012):at(0, top[2] - 0.07, 0), gold),
    label and part(body:grow(0.008):clip(S.box(0.2, 0.13, 0.6, 0.02):at(0, label, 0.3)), paper, 0.008))
end

local function tome()
  local cover = S.box(0.42, 0.56, 0.14, 0.02):carve(S.box(0.46, 0.7, 0.09):at(0.05, 0, 0))
  local tooling = S.box(0.35, 0.49, 0.15):carve(S.box(0.32, 0.46, 1))
    :add(S.torus(0.085, 0.012):turn(90):at(0, 0.04, 0.07))
    :add(S.box(0.07, 0.07, 0.16):turn(0, 0, 45):at(0, 0.04, 0)):clip(S.box(1, 1, 0.05):at(0, 0, 0.085))
  return group(part(cover, paints.dye, 0.01), part(S.box(0.38, 0.52, 0.1), paper, 0.015),
    part(tooling:add(S.box(0.03, 0.025, 0.15, 0.01):at(-0.2, -0.18, 0):row(4, { 0, 0.12, 0 })), gold, 0.006))
    :at(0, 0.28, 0)
end

local function open_book()
  local leaves = S.extrude(
    S.symmetric(
      S.join({ { 0, 0.02 }, { 0.4, 0.02 } },
        S.curve { { 0.38, 0.06 }, { 0.22, 0.11 }, { 0.08, 0.11 }, { 0, 0.06 } })),
    0.52)
  local lines = S.box(0.24, 0.3, 0.014):at(0.2, 0.2, -0.19):row(8, { 0, 0, 0.054 }):mirror()
  return group(part(leaves, paper, 0.012), part(leaves:grow(0.005):clip(lines), mix(0x6c5840), 0.006),
    part(S.box(0.86, 0.03, 0.57, 0.01):at(0, 0.012, 0), paints.dye, 0.01))
end

local function hourglass()
  local bulbs = S.lathe(
    S.join({ { 0, 0.05 } },
      S.curve { { 0.13, 0.05 }, { 0.15, 0.18 }, { 0.025, 0.36 }, { 0.15, 0.54 }, { 0.13, 0.67 } },
      { { 0, 0.67 } }))
  local frame = S.cylinder(0.22, 0, 0.05):row(2, { 0, 0.67, 0 })
    :add(S.limb({ 0, 0, 0.19 }, { 0, 0.7, 0.19 }, 0.014):ring(3):turn(0, 60))
  return group(part(bulbs, glass, 0.012),
    part(bulbs:grow(0.008):clip(S.band(0, 0.2):add(S.band(0.36, 0.5))):rough { size = 0.03, depth = 0.008 },
      brew, 0.01),
    part(frame, gold, 0.01))
end

local function deer(antlers)
  local legs = S.union {
    S.tube({ { 0.07, 0.5, 0.2, 0.06 }, { 0.08, 0.42, 0.4, 0.03 }, { 0.08, 0.24, 0.38, 0.016 } }, 1),
    S.tube({ { 0.07, 0.48, -0.22, 0.085 }, { 0.09, 0.3, -0.2, 0.04 }, { 0.09, 0.2, -0.34, 0.022 },
      { 0.09, 0.01, -0.36, 0.018 } }, 1),
  }
  return S.union({
    S.limb({ 0, 0.5, -0.22 }, { 0, 0.58, 0.16 }, 0.12, 0.14),
    S.limb({ 0, 0.62, 0.2 }, { 0, 0.87, 0.3 }, 0.09, 0.055),
    S.limb({ 0, 0.9, 0.3 }, { 0, 0.85, 0.45 }, 0.06, 0.028), legs, antlers,
  }, 0.025):mirror()
end

local antlers = S.tube { { 0.03, 0.93, 0.28, 0.018 }, { 0.14, 1.06, 0.18, 0.016 }, { 0.17, 1.25, 0.1, 0.01 } }
  :add(
    many(3, function(share)
      return S.limb({ 0.07 + 0.09 * share, 0.98 + 0.16 * share, 0.24 - 0.1 * share },
        { 0.1 + 0.12 * share, 1.08 + 0.2 * share, 0.38 - 0.12 * share }, 0.014, 0.008)
    end))
local pinion = many(7, function(share)
  return S.ball(0.045, 0.27, 0.014):at(0, 0.27, 0):turn(0, 0, -10 - 75 * share)
end):turn(0, 65):at(0.1, 0.62, 0.12)
local spout = S.tube { { 0.18, 0.15, 0, 0.05 }, { 0.3, 0.24, 0, 0.03 }, { 0.37, 0.36, 0, 0.02 } }
local sheet = S.loft { { 0, 0.2, 0.17 }, { 0.4, 0.15, 0.13 }, { 0.62, 0.13, 0.11 } }
  :folds { count = 9, depth = 0.025, from = 0.6, to = 0.1 }:add(S.ball(0.13):at(0, 0.66, 0), 0.04)
  :add(S.limb({ 0.1, 0.5, 0 }, { 0.32, 0.58, 0.1 }, 0.06, 0.025):mirror(), 0.04):bend(1.6)

local sculpted = {
  round_flask = bottle({ { 0.1, 0 }, { 0.22, 0.12 }, { 0.21, 0.3 }, { 0.07, 0.44 }, { 0.055, 0.62 } }, 0.33),
  cone_flask = bottle({ { 0.23, 0 }, { 0.22, 0.06 }, { 0.13, 0.28 }, { 0.06, 0.46 }, { 0.055, 0.62 } }, 0.33,
    0.14),
  tall_flask = bottle({ { 0.11, 0 }, { 0.13, 0.08 }, { 0.13, 0.38 }, { 0.06, 0.5 }, { 0.045, 0.66 } }, 0.42,
    0.22),
  tome = tome(), open_book = open_book(), hourglass = hourglass(), owl = gear.owl(0xa88458):scale(3),
  cat = gear.cat(0x8c8478):scale(2.6), toad = gear.toad():scale(5), mandrake = gear.potted_plant():scale(2.4),
  fire = part(kit.flame(2), mix(0xffffff, { dyed = true, lit = 2.5 }), 0.025):scale(0.6),
  stag = part(deer(antlers), light(0xb0d8ff, 1.8), 0.009),
  hippogriff = group(part(deer():add(pinion:mirror()), mix(0xb0b0b4), 0.01),
    gear.eyes(gloss(0xf09020), 0.045, 0.016):at(0, 0.915, 0.34),
    part(S.tube { { 0, 0.88, 0.4, 0.045 }, { 0, 0.87, 0.5, 0.028 }, { 0, 0.8, 0.53, 0.008 } }, gold)),
  ghost = group(part(sheet, light(0xb8d8e0, 0.8), 0.012),
    gear.eyes(paints.black, 0.05, 0.025):at(0, 0.63, 0.245)),
  pixie = group(
    part(
      S.union({
        S.ball(0.11, 0.09, 0.09):at(0, 0.42, 0), S.ball(0.06, 0.11, 0.05):at(0, 0.24, 0),
        S.limb({ 0.08, 0.44, 0 }, { 0.24, 0.52, 0 }, 0.04, 0.008),
        S.limb({ 0.04, 0.3, 0 }, { 0.19, 0.26, 0.08 }, 0.018),
        S.limb({ 0.03, 0.16, 0 }, { 0.09, 0, 0.03 }, 0.02),
      }, 0.02):mirror(),
      gloss(0x3868e8)),
    gear.eyes(paints.ivory, 0.045, 0.03):at(0, 0.43, 0.07),
    anatomy.wing(glass, glass):scale(0.3):at(0.03, 0.25, -0.06):pair()),
  boot = part(
    S.union({ S.limb({ 0, 0.1, -0.1 }, { 0, 0.07, 0.24 }, 0.12, 0.09),
      S.limb({ 0, 0.15, -0.1 }, { 0.02, 0.5, -0.14 }, 0.11, 0.13) }, 0.05)
      :rough { size = { 0.15, 0.04, 0.15 }, depth = 0.012 }:clip(S.band(0, 0.5))
      :emboss(S.band(0, 0.04), 0.012):carve(S.ball(0.1, 0.2, 0.1):at(0.02, 0.5, -0.14)),
    paints.leather, 0.01),
  kettle = part(
    S.union({ S.ball(0.23, 0.19, 0.23):at(0, 0.17, 0), spout, S.ball(0.035):at(0, 0.38, 0),
      S.torus(0.19, 0.018):turn(90):at(0, 0.36, 0) }, 0.015),
    paints.metal(0xc07848), 0.01),
  mug = group(
    part(
      S.cylinder(0.16, 0, 0.34):carve(S.cylinder(0.135, 0.29, 1))
        :add(S.torus(0.09, 0.025):turn(90):at(0.18, 0.18, 0)),
      paints.dye, 0.01),
    part(S.cylinder(0.14, 0.2, 0.31), gloss(0x5c3018), 0.012)),
  inkwell = group(
    part(S.box(0.22, 0.16, 0.22, 0.04):at(0, 0.08, 0):add(S.cylinder(0.06, 0, 0.21)), gloss(0x202848), 0.012),
    part(
      S.ball(0.06, 0.24, 0.014):at(0, 0.5, 0):add(S.limb({ 0, 0.1, 0 }, { 0, 0.6, 0.01 }, 0.012))
        :turn(0, 0, -18),
      ivory, 0.007)),
  scroll = part(
    S.box(0.4, 0.55, 0.016):at(0, 0.33, 0)
      :add(S.cylinder(0.055, -0.23, 0.23):turn(0, 0, 90):at(0, 0.055, 0.04):row(2, { 0, 0.55, 0 }))
      :emboss(S.box(0.28, 0.014, 0.1):at(0, 0.18, 0.05):row(6, { 0, 0.06, 0 }), -0.006),
    paper, 0.006),
  parcel = group(part(S.box(0.44, 0.3, 0.34, 0.02):at(0, 0.15, 0), mix(0xb08c5c), 0.015),
    part(
      S.union { S.box(0.04, 0.315, 0.355, 0.02):at(0, 0.15, 0),
        S.box(0.455, 0.315, 0.04, 0.02):at(0, 0.15, 0),
        S.torus(0.05, 0.014):turn(70):at(0.055, 0.34, 0):mirror() },
      mix(0xa82828), 0.007)),
  padlock = part(
    S.box(0.36, 0.3, 0.12, 0.04):at(0, 0.15, 0)
      :carve(S.ball(0.04):at(0, 0.18, 0.06):add(S.box(0.03, 0.1, 0.1):at(0, 0.12, 0.06)))
      :add(S.torus(0.115, 0.03):turn(90):carve(S.box(0.2, 0.2, 0.2):at(0.12, -0.11, 0)):at(0, 0.38, 0)),
    brass, 0.009),
  candle = group(
    part(S.cylinder(0.045, 0, 0.36):rough { size = { 0.02, 0.1, 0.02 }, depth = 0.008 },
      light(0xf0dcb0, 0.5)),
    gear.fire(light(0xffb040, 4), 0.12):at(0, 0.36, 0)),
  telescope = group(
    part(
      S.union { S.cylinder(0.075, 0.1, 0.4), S.cylinder(0.058, -0.15, 0.1), S.cylinder(0.04, -0.36, -0.15) }
        :turn(0, 0, -62):at(0, 0.55, 0),
      brass, 0.01),
    part(S.limb({ 0, 0.52, 0.01 }, { 0, 0, 0.22 }, 0.018):ring(3), wood)),
  frame = part(
    S.box(0.62, 0.74, 0.08, 0.02):carve(S.box(0.47, 0.59, 1)):rough { size = 0.035, depth = 0.012 }
      :at(0, 0.37, 0),
    gold, 0.01),
  feast = group(
    part(
      S.ball(0.2, 0.13, 0.15):at(0, 0.12, 0)
        :add(S.limb({ 0.1, 0.16, 0.1 }, { 0.27, 0.27, 0.1 }, 0.07, 0.02):row(2, { 0, 0, -0.2 }), 0.02),
      gloss(0xa85c20), 0.012),
    part(S.cylinder(0.36, 0, 0.025):add(S.torus(0.35, 0.018):at(0, 0.025, 0)), gold, 0.01),
    part(S.ball(0.045):at(0, 0.06, 0.26):ring(11), gloss(0xa82030), 0.012)),
}

local function stairs()
  local list = {}
  for step = 0, 9 do
    local x = 0.11 * step - 0.5
    list = craft.join(list, craft.box(masonry.dressing, { x, 0.075 * step - 0.06, 0 }, { 0.13, 0.13, 0.4 }),
      craft.rod(masonry.dressing, { x, 0.075 * step, 0.18 }, { x, 0.075 * step + 0.27, 0.18 }, 0.018))
  end
  return craft.join(list, craft.rod(wood, { -0.55, 0.235, 0.18 }, { 0.55, 0.985, 0.18 }, 0.024))
end

local function shelves()
  local list = {}
  for shelf = 0, 3 do
    list = craft.join(list, craft.box(wood, { 0, 0.42 * shelf, 0 }, { 2.6, 0.04, 0.3 }))
    for book = 0, 25 do
      local cover = mix(
        ({ 0x6c2820, 0x284468, 0x2c5834, 0x7c6028, 0x482c54 })[
          math.floor(chance(book + 31 * shelf) * 99) % 5 + 1])
      list[#list + 1] = craft.box(cover, { 0.098 * book - 1.23, 0.42 * shelf + 0.04, 0 },
        { 0.085, 0.28 + 0.06 * chance(book * 3 + shelf), 0.22 })
    end
  end
  return list
end

local function cloister()
  local list = { craft.box(masonry.dark, { 0, 0, -0.1 }, { 4, 2.2, 0.2 }) }
  for bay = -2, 2 do
    list = craft.join(list, masonry.window(0.75 * bay, 0.45, 0, 0.85, 0, light(0x405c94, 0.9)),
      craft.lathe(masonry.stone, { 0.75 * bay + 0.375, 0, 0.05 },
        { { 0.12, 0 }, { 0.07, 0.15 }, { 0.07, 1.4 }, { 0.2, 1.8 } }))
  end
  return list
end

local built = {
  stairs = stairs(), shelves = shelves(), cloister = cloister(),
  hearth = craft.join(craft.box(masonry.stone, { 0, 0, -0.2 }, { 1.1, 1.4, 0.3 }),
    masonry.arch(paints.black, 0, 0, -0.04, 0.66, 0.72),
    craft.box(wood, { 0, 0.8, -0.1 }, { 1.25, 0.07, 0.36 }),
    craft.box(masonry.dressing, { -0.47, 0, 0 }, { 0.14, 0.8, 0.14 }),
    craft.box(masonry.dressing, { 0.47, 0, 0 }, { 0.14, 0.8, 0.14 })),
  castle = craft.join(masonry.hall(-0.5, 0, 1.3, 0.4, 0.42), masonry.tower(0.3, 0, 0.26, 0.8, masonry.slate),
    masonry.tower(0.75, 0.1, 0.13, 1.05, masonry.slate), masonry.tower(-1.2, 0.1, 0.16, 0.62, masonry.slate),
    masonry.hall(1.2, 0, 0.8, 0.3, 0.3), masonry.wall(0, 0.3, 3.4, 0.12)),
  forest = craft.join(
    table.unpack(
      kit.list(9, function(share, i)
        return nature.fir(4 + 3.4 * share, 6 + 0.4 * chance(i), 1.3 + 0.4 * chance(i + 4))
      end))),
  hoops = craft.join(
    table.unpack(
      kit.list(3, function(share, i)
        local x, y = 0.9 * share - 0.45, i == 2 and 1.05 or 0.8
        return { craft.ring(gold, { x, y, 0 }, 0.16, 0.018, 90, 24),
          craft.rod(gold, { x, -1, 0 }, { x, y - 0.16, 0 }, 0.02) }
      end))),
}
built.forest = craft.moved(built.forest, -5.7, 0, -6)

local props = {}
for name, parts in pairs(sculpted) do props["thing:" .. name] = kit.model(parts, { triangles = 3500 }) end
for name, shapes in pairs(built) do props["thing:" .. name] = craft.model(shapes) end
return props
