-- Diagon Alley, and the distant places, each on its own island.

local S = require "statues.parts.shapes"
local craft = require "year.props.parts.craft"
local kit = require "year.props.parts.kit"
local masonry = require "year.props.parts.masonry"
local nature = require "year.props.parts.nature"
local paints = require "year.props.parts.paints"
local box, lathe, ball = craft.box, craft.lathe, craft.ball
local rod, join, moved = craft.rod, craft.join, craft.moved
local house, hall, tower = masonry.house, masonry.hall, masonry.tower
local dark, slate, tiles = masonry.dark, masonry.slate, masonry.tiles
local mix = paints.mix

local plaster, brick, oak_beams = mix(0xd4c09a, { grain = "turf" }), masonry.walling(0x7c5040), mix(0x3c281a)
local marble, soot = masonry.walling(0xe4e0d4), masonry.roofing(0x2c2e36)

---A front of columns under a pediment, with a dome behind it.
local function temple(x, z, width, height, stone, dome)
  local list = join(box(stone, { x, 0, z - 0.08 }, { width, height, 0.5 }),
    box(stone, { x, 0, z + 0.1 }, { width + 0.08, 0.06, 0.6 }),
    box(masonry.dressing, { x, height, z }, { width + 0.06, 0.05, 0.72 }),
    masonry.arch(paints.lamp, x, 0.06, z + 0.175, 0.15, 0.6 * height),
    { lathe = { { 0.5, 0 }, { 0, 0.2 } }, sides = 4, scale = { width, 1, 0.25 },
      at = { x, height + 0.05, z + 0.24 }, material = stone },
    lathe(stone, { x, height, z - 0.1 }, { { 0.25, 0 }, { 0.25, 0.2 }, { 0, 0.2 } }, 12),
    ball(dome, { x, height + 0.2, z - 0.1 }, { 0.24, 0.27, 0.24 }, 12),
    masonry.spire(x, height + 0.46, z - 0.1, 0.03, dome))
  for column = 0, 5 do
    list = join(list,
      lathe(masonry.dressing, { x + (column / 5 - 0.5) * (width - 0.1), 0, z + 0.29 },
        { { 0.05, 0.06 }, { 0.036, 0.1 }, { 0.03, height - 0.04 }, { 0.05, height } }, 6))
  end
  return list
end

local function alley()
  local function shop(x, z, height, front, walls, turn, gable)
    return house(x, z, 0.56, 0.5, height, { wall = walls, shop = paints.gloss(front), turn = turn,
      gable = gable, roof = gable and tiles or slate, timbers = walls == plaster and oak_beams })
  end
  local list = join(temple(-0.3, 0.95, 1.05, 0.8, marble, paints.gold),
    shop(0.62, 1.1, 0.82, 0x6c3060, plaster, 5, true), shop(1.24, 1.05, 1, 0x24646c, brick, -4),
    shop(1.9, 1.1, 0.78, 0xc06420, plaster, -9, true), shop(1, 3.3, 0.36, 0x8c2c24, brick, 3),
    shop(1, 4.1, 0.4, 0x28502c, plaster, -4, true),
    house(1, 5.05, 0.8, 0.55, 0.52,
      { wall = plaster, roof = tiles, timbers = oak_beams, shop = paints.gloss(0x2c241e) }),
    ball(paints.iron, { 1.48, 0.36, 5.3 }, 0.06),
    rod(paints.black, { 1.38, 0.45, 5.3 }, { 1.55, 0.45, 5.3 }, 0.008))
  for _, z in ipairs { 2.5, 4, 5.5 } do list = join(list, masonry.lantern(-0.65, z)) end
  for _, z in ipairs { 2, 6 } do
    list = join(list, masonry.wall(3, z - 0.27, 1.1, 0.07), masonry.wall(3, z + 0.27, 1.1, 0.07),
      box(dark, { 3, -0.05, z }, { 1.2, 0.06, 0.5 }),
      masonry.arch(paints.black, 3, nature.sea_level, z + 0.345, 0.4, 0.27))
  end
  return list
end

local function burrow()
  local list = {}
  for storey, at in ipairs { { 0, 0.9, 0 }, { 0.12, 0.6, 9 }, { -0.04, 0.48, -12 }, { 0.1, 0.32, 14 } } do
    list = join(list,
      house(at[1], 0, at[2], 0.3 + 0.25 * at[2], 0.36, { wall = storey % 2 == 1 and plaster or brick,
        roof = tiles, timbers = oak_beams, y = 0.37 * (storey - 1), turn = at[3], gable = storey % 2 == 0 }))
  end
  return join(list, rod(paints.wood, { 0.5, 0, 0.2 }, { 0.38, 0.6, 0.1 }, 0.015))
end

local function terrace()
  return join(house(-0.48, 0, 0.47, 0.5, 0.8, { wall = brick }),
    house(0.48, 0, 0.47, 0.5, 0.8, { wall = brick }),
    house(0, 0.03, 0.48, 0.5, 1, { wall = masonry.walling(0x44424a), roof = soot, gable = true }),
    masonry.door(0, 0.29, 0.22), masonry.lantern(-0.62, 0.5), masonry.lantern(0.62, 0.5))
end

local function graves(count, spread)
  local list = {}
  for grave = 1, count do
    local side = grave % 2 * 2 - 1
    local x, z = side * (0.55 + 0.12 * kit.chance(grave)), 0.25 + spread * grave / count
    local stone = join(box(masonry.dressing, { 0, 0, 0 }, { grave % 3 == 0 and 0.04 or 0.12, 0.2, 0.04 }),
      box(masonry.dressing, { 0, grave % 3 == 0 and 0.11 or 0.2, 0 },
        { grave % 3 == 0 and 0.14 or 0.07, 0.035, 0.04 }))
    list = join(list, moved(stone, x, 0, z, 25 * kit.chance(grave + 5)))
  end
  return list
end

local function village()
  return join(
    house(-0.42, 0.05, 0.55, 0.45, 0.34,
      { wall = plaster, roof = masonry.roofing(0xa08448), timbers = oak_beams, turn = 12 }),
    hall(0.25, 0, 0.6, 0.42, 0.36, { turn = -90 }),
    box(masonry.stone, { 0.55, 0, -0.05 }, { 0.24, 0.75, 0.24 }),
    masonry.spire(0.55, 0.75, -0.05, 0.13, slate, 4), graves(2, 0.4))
end

local function manor()
  local pale = masonry.walling(0x8c8c88)
  return join(hall(0, 0, 1.15, 0.5, 0.62, { wall = pale, roof = soot }),
    hall(0, 0.15, 0.4, 0.36, 0.72, { wall = pale, roof = soot, turn = -90 }),
    tower(-0.62, 0.15, 0.16, 0.85, soot, pale), tower(0.62, 0.15, 0.16, 0.85, soot, pale))
end

local function prison()
  local black = masonry.walling(0x44484e)
  local list = {
    lathe(black, { 0, 0, -0.1 }, { { 0.42, -0.3 }, { 0.3, 0.3 }, { 0.24, 1.5 }, { 0.29, 1.58 },
      { 0.29, 1.68 }, { 0.2, 1.6 }, { 0, 1.6 } }, 3),
  }
  for slit = 0, 11 do
    local y = 0.4 + slit // 3 * 0.28
    list = join(list,
      masonry.arch(paints.light(0x80b8ff, slit % 4 == 0 and 2.5 or 0.3), (slit % 3 - 1) * 0.24, y,
        0.225 - 0.05 * y, 0.04, 0.13))
  end
  return list
end

local function cemetery()
  return join(hall(-0.1, -0.05, 0.5, 0.5, 0.4, { turn = -90, wall = dark, roof = soot }),
    masonry.arch(paints.light(0x50e080), -0.1, 0, 0.22, 0.18, 0.28), graves(7, 0.75))
end

local cliff = S.ball(0.82, 1.05, 0.5):add(S.ball(0.4, 1.3, 0.35):at(0.3, 0, -0.1))
  :rough { size = { 0.22, 0.5, 0.22 }, depth = 0.13 }:carve(S.ball(0.27, 0.55, 0.5):at(-0.05, 0, 0.5), 0.05)
  :clip(S.band(-0.35, 2))
local list = join(alley(), kit.part(cliff, mix(0x60646a, { grain = "turf" }), 0.035):at(13.25, 0, -4.1),
  ball(paints.light(0x30d098, 2), { 13.2, 0.1, -4.05 }, { 0.2, 0.3, 0.1 }), nature.oak(0.05, -3.75, 0.55),
  nature.fir(18.85, -4.05, 1), nature.fir(17.65, -4.05, 0.75))
for number, place in ipairs { burrow(), terrace(),
  temple(0, 0, 1.25, 0.55, masonry.walling(0x2c5050), paints.gold), village(), manor(), {}, prison(),
  cemetery() } do
  list = join(list, moved(place, 2.5 * number - 1.75, 0, -4))
end
for rock = 1, 14 do
  list = join(list,
    nature.rock(1.4 * rock + 0.5 * kit.chance(rock), nature.sea_level, -2.05 + 0.2 * kit.chance(rock + 20),
      0.15 + 0.07 * kit.chance(rock + 9)))
end
return list
