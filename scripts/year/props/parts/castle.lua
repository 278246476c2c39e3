-- The castle and its grounds. Each building stands behind or beside its square, and is no taller than
-- lets the row behind it be seen.

local S = require "statues.parts.shapes"
local craft = require "year.props.parts.craft"
local kit = require "year.props.parts.kit"
local masonry = require "year.props.parts.masonry"
local nature = require "year.props.parts.nature"
local paints = require "year.props.parts.paints"
local box, lathe, ball, rod = craft.box, craft.lathe, craft.ball, craft.rod
local ring, join, fine = craft.ring, craft.join, craft.fine
local tower, turret, hall = masonry.tower, masonry.turret, masonry.hall
local wall, banner = masonry.wall, masonry.banner
local stone, dark, slate, fir, oak = masonry.stone, masonry.dark, masonry.slate, nature.fir, nature.oak
local mix, gold, houses = paints.mix, paints.gold, paints.houses
local copper = masonry.roofing(0x4c8474)

local function house_tower(house, x, z, radius, height, roof, walling)
  return join(tower(x, z, radius, height, masonry.roofing(roof), walling),
    banner(x, height - 0.2, z + radius, houses[house]),
    masonry.pennant(x, height + 3.6 * radius + 0.05, z, houses[house][1]))
end

local function skyline()
  local z = -1.02
  local owlery = join(tower(4.1, z, 0.22, 1.15, slate, dark),
    turret(4.35, 0.7, z + 0.05, 0.08, 0.3, slate, dark))
  local astronomy = join(tower(9.55, z, 0.3, 2.1), tower(9.55, z, 0.17, 2.45),
    turret(9.25, 1.5, z + 0.1, 0.09, 0.45), ball(copper, { 9.55, 2.48, z }, 0.17, 10),
    rod(gold, { 9.55, 2.52, z }, { 9.9, 2.8, z + 0.1 }, 0.03, 0.05))
  local office = join(tower(12.1, z, 0.46, 1.35, slate), turret(12.45, 1.75, z + 0.1, 0.09, 0.3),
    turret(12.6, 1.95, z + 0.14, 0.065, 0.24), turret(11.66, 0.95, z + 0.18, 0.1, 0.4))
  return join(wall(11.7, z, 15, 0.42), owlery, astronomy, office, hall(5.6, z, 1.7, 0.5, 0.55),
    tower(6.95, z, 0.33, 1.25, copper), turret(7.27, 0.9, z + 0.15, 0.09, 0.4, copper),
    hall(8.25, z, 1.8, 0.6, 0.68), hall(10.75, z, 1.6, 0.56, 0.75), hall(13.35, z, 1.5, 0.56, 0.62),
    tower(14.45, z, 0.27, 1.55, slate), tower(14.8, z + 0.15, 0.14, 1.05, slate),
    hall(15.7, z, 1.4, 0.5, 0.52), house_tower("ravenclaw", 16.85, z, 0.32, 1.5, 0x34508c),
    turret(16.52, 1, z + 0.12, 0.09, 0.4), hall(18.05, z, 1.5, 0.46, 0.45), tower(19.2, z, 0.34, 0.95),
    turret(19.45, 0.8, z + 0.2, 0.09, 0.35))
end

local function fountain(x, z)
  return join(
    lathe(masonry.dressing, { x, 0, z }, { { 0.2, 0 }, { 0.21, 0.07 }, { 0.17, 0.07 }, { 0.17, 0.04 } }, 8),
    lathe(paints.gloss(0x3c8ca0), { x, 0.05, z }, { { 0.18, 0 }, { 0, 0 } }, 8),
    lathe(masonry.dressing, { x, 0, z },
      { { 0.03, 0 }, { 0.025, 0.15 }, { 0.09, 0.18 }, { 0.02, 0.19 }, { 0, 0.3 } }, 8))
end

local function upper_courts()
  local function cloister(x) return join(wall(x, 0.85, 1.7, 0.22, true), masonry.lantern(x + 0.85, 2.42)) end
  return join(cloister(5.5), hall(5.75, 2.05, 1.15, 0.52, 0.48, { wall = dark }),
    hall(6.08, 1.4, 0.9, 0.42, 0.34, { turn = -90, wall = dark }), tower(4.95, 2.05, 0.25, 0.85, slate),
    oak(5.1, 1.25, 0.5), cloister(8.5), hall(8.5, 1.75, 1.55, 0.55, 0.5),
    hall(8.5, 1.95, 0.85, 0.5, 0.6, { turn = -90 }), masonry.door(8.5, 2.38, 0.24),
    tower(7.8, 2.15, 0.14, 0.8, copper), tower(9.2, 2.15, 0.14, 0.8, copper), cloister(11.5),
    house_tower("hufflepuff", 11, 2, 0.33, 0.68, 0xa88430), hall(11.85, 2.05, 1, 0.55, 0.45),
    turret(12.3, 0.4, 2.3, 0.08, 0.3), fountain(11.9, 1.25), cloister(14.5),
    hall(14.3, 2.05, 1.15, 0.55, 0.52), hall(13.92, 1.4, 0.9, 0.42, 0.34, { turn = -90 }),
    tower(15.05, 2.05, 0.27, 0.8, slate), turret(15.3, 0.55, 2.2, 0.08, 0.35), oak(14.75, 1.25, 0.5),
    oak(17.1, 1.2, 0.7), oak(17.95, 1.95, 0.85), oak(18, 1.05, 0.55), fir(17, 2.1, 0.8),
    nature.rock(17.45, 0, 2.25, 0.13))
end

local function clock_tower(x, z)
  local face = z + 0.27
  return join(box(stone, { x, 0, z }, { 0.52, 1.1, 0.52 }),
    box(masonry.dressing, { x, 1.08, z }, { 0.6, 0.05, 0.6 }), masonry.spire(x, 1.14, z, 0.21, copper, 4),
    masonry.door(x, face - 0.01, 0.3),
    ball(paints.light(0xffe8b0, 1.2), { x, 0.78, face }, { 0.19, 0.19, 0.015 }, 14),
    ring(gold, { x, 0.78, face }, 0.19, 0.02, 90),
    rod(paints.black, { x, 0.78, face + 0.025 }, { x, 0.94, face + 0.025 }, 0.012),
    rod(paints.black, { x, 0.78, face + 0.025 }, { x + 0.1, 0.73, face + 0.025 }, 0.014),
    turret(x - 0.26, 0.95, z + 0.26, 0.055, 0.2, copper),
    turret(x + 0.26, 0.95, z + 0.26, 0.055, 0.2, copper))
end

local function greenhouse(x, z)
  local list = masonry.house(x, z, 0.9, 0.42, 0.2,
    { wall = mix(0x90c8a0, { lit = 0.45 }), roof = mix(0x80b8a8, { roughness = 0.2, lit = 0.25 }) })
  list = { table.unpack(list, 1, 4) }
  for bar = -0.45, 0.46, 0.15 do
    list = join(list, rod(paints.ivory, { x + bar, 0, z + 0.22 }, { x + bar, 0.2, z + 0.23 }, 0.011),
      rod(paints.ivory, { x + bar, 0.18, z + 0.25 }, { x + bar, 0.525, z }, 0.011))
  end
  return join(list, box(paints.ivory, { x, 0.51, z }, { 0.95, 0.03, 0.03 }))
end

local function middle_courts()
  return join(house_tower("gryffindor", 6, 4.95, 0.31, 0.85, 0x8c3430), hall(5.2, 5.1, 0.95, 0.5, 0.45),
    turret(5.7, 0.6, 5.1, 0.08, 0.35), oak(5, 4.1, 0.6), oak(5.7, 3.95, 0.42), clock_tower(7.9, 5.05),
    hall(10, 4.95, 3, 0.85, 0.78), tower(8.5, 5.32, 0.12, 1, slate), tower(11.5, 5.32, 0.12, 1, slate),
    turret(10, 1.42, 4.95, 0.075, 0.18, copper), hall(10, 5.3, 0.4, 0.42, 0.42, { turn = -90 }),
    masonry.door(10, 5.51, 0.26), tower(12.1, 5.05, 0.3, 0.95), turret(12.36, 0.8, 5.2, 0.085, 0.35),
    wall(10, 3.85, 4.6, 0.22, true), tower(13.95, 5.05, 0.25, 0.65, masonry.tiles), greenhouse(14.95, 5.15),
    greenhouse(14.9, 4.3), oak(13.95, 4.05, 0.5))
end

local function willow(x, z)
  local boughs = kit.many(9, function(_, i)
    local reach = 0.4 + 0.08 * kit.chance(i)
    return S.tube({ { 0, 0.3, 0, 0.07 }, { 0, 0.55, 0.5 * reach, 0.04 },
      { 0.05, 0.72 + 0.08 * kit.chance(i + 3), reach, 0.05 } }, 2)
      :add(
        S.tube({ { 0.05, 0.74, reach, 0.025 }, { 0.08, 0.7, reach + 0.13, 0.022 },
          { 0.08, 0.4, reach + 0.17, 0.014 } }, 2)):turn(0, i * 40)
  end, 0.03)
  return kit.part(
    S.limb({ 0, 0, 0 }, { 0, 0.35, 0 }, 0.15, 0.1):folds { count = 6, depth = 0.03 }:twist(200)
      :add(boughs, 0.05),
    mix(0x5c4630), 0.014, 1.6):stain(S.torus(0.58, 0.12):at(0, 0.55, 0), mix(0x7c9038), 0.05):scale(0.85)
    :at(x, 0, z)
end

local function maze(x, z)
  local hedge, list = mix(0x2c5428, { grain = "turf", roughness = 1 }), {}
  for turn, radius in ipairs { 0.8, 0.56, 0.32 } do
    local along = craft.series(18, function(share)
      local angle = 2.2 * turn + share * (2 * math.pi - 0.24 / radius)
      return { x + radius * math.sin(angle), 0, z + radius * math.cos(angle) }
    end)
    list[turn] = { sweep = { { -0.065, 0 }, { -0.055, 0.17 }, { 0.055, 0.17 }, { 0.065, 0 } }, along = along,
      front = { 0, 1, 0 }, material = hedge }
  end
  return join(list,
    lathe(paints.light(0x90d0ff, 2), { x, 0, z },
      { { 0.06, 0 }, { 0.015, 0.08 }, { 0.07, 0.22 }, { 0, 0.2 } }, 8))
end

local function stadium(x, z)
  local list = {
    { lathe = { { 1.08, 0 }, { 1.08, 0.16 }, { 0.92, 0.05 } }, sides = 20, scale = { 0.78, 1, 0.55 },
      at = { x, 0, z }, material = paints.wood },
    { lathe = { { 1, 0.02 }, { 0, 0.02 } }, sides = 20, scale = { 0.75, 1, 0.52 }, at = { x, 0, z },
      material = mix(0x5c9440, { grain = "turf" }) },
  }
  for stand, house in ipairs { "gryffindor", "hufflepuff", "ravenclaw", "slytherin", "gryffindor",
    "hufflepuff" } do
    local angle, colours = math.rad(stand * 60 - 30), houses[house]
    local at = { x + 0.83 * math.sin(angle), 0, z + 0.6 * math.cos(angle) }
    for storey = 0, 2 do
      list = join(list, box(colours[storey % 2 + 1], { at[1], 0.13 * storey, at[3] }, { 0.13, 0.13, 0.13 }))
    end
    local hoop = { x + (stand > 3 and 0.52 or -0.52), 0.3 + stand % 3 % 2 * 0.08, z + (stand % 3 - 1) * 0.14 }
    list = join(list, masonry.spire(at[1], 0.41, at[3], 0.06, colours[1], 4),
      ring(gold, hoop, 0.045, 0.01, 90, 8),
      rod(gold, { hoop[1], 0, hoop[3] }, { hoop[1], hoop[2] - 0.045, hoop[3] }, 0.008))
  end
  return list
end

local function grounds()
  local list = join(lathe(dark, { 5, 0, 7.2 }, { { 0.34, 0 }, { 0.32, 0.32 } }, 8),
    masonry.door(5, 7.53, 0.24), masonry.window(5.24, 0.1, 7.44, 0.13, 45, paints.lamp),
    lathe(masonry.roofing(0x94784a), { 5, 0.3, 7.2 }, { { 0.43, 0 }, { 0.17, 0.26 }, { 0, 0.42 } }, 8),
    box(dark, { 4.75, 0.3, 7.1 }, { 0.1, 0.4, 0.1 }), willow(5, 8.12),
    hall(6.05, 8.15, 0.75, 0.5, 0.36, { wall = dark }), tower(6.3, 7.85, 0.12, 0.6, copper, dark),
    oak(7.95, 7.2, 0.65), oak(7.95, 8.1, 0.55), oak(8.9, 7.1, 0.5),
    hall(8.95, 8.05, 0.55, 0.75, 0.4, { turn = -90, wall = dark, roof = copper }),
    ring(paints.silver, { 8.95, 0.25, 8.35 }, 0.19, 0.035, 90),
    ball(paints.light(0x30d070, 1.2), { 8.95, 0.25, 8.35 }, { 0.17, 0.17, 0.02 }),
    house_tower("slytherin", 11, 8.05, 0.3, 0.72, 0x2c6c48, dark),
    hall(11.85, 8.12, 0.95, 0.52, 0.42, { wall = dark }), oak(11.9, 7.1, 0.55), maze(14.5, 7.5),
    stadium(17.5, 7.7))
  for i = 1, 6 do
    local pumpkin = S.ball(0.085, 0.065, 0.085):flutes { count = 8, depth = 0.012 }
      :scale(1 + 0.35 * kit.chance(i))
    list = join(list,
      kit.part(pumpkin:at(5.5 + i % 3 * 0.24 + 0.05 * kit.chance(i + 2), 0.05, 6.85 + i * 0.09),
        mix(0xe0741c), 0.014, 1.5))
  end
  local arms = kit.many(4, function(_, i)
    return S.tube({ { 0, -0.1, 0.2, 0.07 }, { 0, 0.2, 0.3, 0.05 }, { 0, 0.42 - 0.05 * i, 0.4, 0.03 },
      { 0, 0.3 - 0.04 * i, 0.5, 0.014 } }, 3):turn(0, 85 * i)
  end):add(S.ball(0.15, 0.24, 0.15))
  list = join(list,
    kit.part(arms, paints.gloss(0xa04858), 0.016, 1.4):scale(0.85):at(17.5, nature.sea_level, 5),
    masonry.house(20.05, 2.9, 0.62, 0.5, 0.62, { wall = mix(0x6c5c48, { grain = "wood" }),
      roof = masonry.roofing(0x3c342c), timbers = mix(0x30261e), turn = -14, y = 0.1, gable = true }))
  for tree = 0, 39 do
    local z = tree < 11 and tree * 0.3 - 1.1 or 3.9 + (tree - 11) * 0.2
    list = join(list,
      (tree % 3 == 1 and fine or join)(
        fir(19.85 + tree % 3 * 0.36 + 0.08 * kit.chance(tree), z, 0.95 + 0.25 * kit.chance(tree + 40))))
  end
  return join(list, fir(16.75, 6.6, 0.55), fir(18.3, 6.55, 0.7), fir(18.35, 3.75, 0.55),
    nature.rock(16.85, -0.1, 4.1, 0.17))
end

return join(skyline(), upper_courts(), middle_courts(), grounds())
