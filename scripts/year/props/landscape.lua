-- The table, and the model on it. Places are those of the map in board.lua: x is the column and z the row,
-- both from 0. Each building stands behind or beside its square, so that it hides none.

local craft = require "year.props.parts.craft"
local masonry = require "year.props.parts.masonry"
local paint, box, lathe, ball, join = craft.paint, craft.box, craft.lathe, craft.ball, craft.join
local tower, hall, wall, fir, oak = masonry.tower, masonry.hall, masonry.wall, masonry.fir, masonry.oak
local stone, dark, slate, tiles, houses = masonry.stone, masonry.dark, masonry.slate, masonry.tiles,
  craft.houses

local model = {}
local function add(...)
  for _, shape in ipairs(join(...)) do model[#model + 1] = shape end
end

local grass, rock = paint(0x3a5a30), paint(0x5c5a58)
local water = paint(0x16384e, { roughness = 0.2 })

local function slab(material, left, back, right, front, top)
  return box(material, { (left + right) / 2, -0.3, (back + front) / 2 },
    { right - left, 0.3 + top, front - back })
end

local function patch(material, x, z, width, depth)
  local shape = craft.inlay(material, craft.polar(18, function(angle)
    return 1 + 0.1 * math.sin(3 * angle + x) + 0.06 * math.sin(5 * angle)
  end), 0)
  shape.at, shape.scale = { x, 0.012, z }, { width, 1, depth }
  return shape
end

-- The tray that holds it all: sea at the back, a river between the alley and the grounds.
add(slab(paint(0x3c2414, { roughness = 0.45 }), -1.25, -5.15, 21.05, 10.15, -0.16),
  slab(water, -1, -4.9, 20.8, 9.9, -0.12),
  slab(grass, 3.35, -1.55, 20.8, 9.9, 0), slab(paint(0x5c5650, { masonry = true }), -1, 0.3, 2.65, 6.75, 0),
  slab(paint(0x58564c, { masonry = true }), 3.5, -1.2, 16.5, 3.5, 0.006),
  slab(paint(0x58564c, { masonry = true }), 6.5, 3.5, 13.5, 6.5, 0.006))

-- The skyline, behind the first row.
add(wall(4.5, 19, -1, 0.5), hall(8.5, -1, 1.7, 0.55, 0.6), hall(14.5, -1, 1.6, 0.55, 0.55),
  hall(11.5, -1, 1.3, 0.5, 0.7), tower(5.3, -1, 0.22, 0.75, slate), tower(17.5, -1, 0.2, 0.7, slate),
  tower(7, -0.98, 0.36, 0.9, tiles), tower(10, -0.98, 0.3, 1.75), ball(craft.gold, { 10, 1.85, -0.98 }, 0.2),
  craft.rod(craft.gold, { 10, 1.9, -0.98 }, { 10.35, 2.2, -0.9 }, 0.04, 0.06),
  tower(13, -0.98, 0.4, 1.1, slate), tower(13.42, -0.85, 0.13, 1.45, slate),
  tower(16, -0.98, 0.32, 1.1, houses.ravenclaw[1]), masonry.pennant(16, 2.05, -0.98, houses.ravenclaw[2]),
  tower(19, -0.98, 0.36, 0.85),
  lathe(dark, { 4, 0, -0.85 }, { { 0.25, 0 }, { 0.12, 0.45 }, { 0.15, 0.58 }, { 0.26, 0.6 }, { 0.1, 0.66 },
    { 0, 0.95 } }))

-- The upper courts.
add(tower(5.05, 1.95, 0.26, 1.05, tiles), hall(5.85, 2.05, 0.95, 0.55, 0.45, slate, dark),
  oak(5.9, 1.1, 0.55),
  hall(8.6, 1.95, 1.45, 0.7, 0.6), tower(7.9, 1.3, 0.2, 0.65, slate), oak(9, 1.05, 0.5),
  tower(11, 1.95, 0.36, 0.75, houses.hufflepuff[1]), hall(11.85, 2, 0.95, 0.6, 0.5), oak(11.9, 1.05, 0.55),
  hall(14.3, 1.95, 1.1, 0.65, 0.55), tower(15.05, 2, 0.3, 0.85, slate), oak(14.2, 1.05, 0.5),
  oak(17.2, 1.3, 0.7), oak(17.9, 1.9, 0.8), fir(17, 2.1, 0.7))

-- The middle: Gryffindor, the clock, the Great Hall, the classrooms and the greenhouses.
local glass = paint(0x8cd0b0, { roughness = 0.2 })
add(tower(6.02, 4.75, 0.33, 0.9, houses.gryffindor[1]), hall(5.25, 5.05, 0.9, 0.55, 0.45), oak(5, 4.2, 0.6),
  box(stone, { 7.95, 0, 5.05 }, { 0.6, 1.15, 0.6 }),
  lathe(slate, { 7.95, 1.15, 5.05 }, { { 0.36, 0 }, { 0.14, 0.25 }, { 0, 0.7 } }, 4),
  ball(paint(0xfff0c0, { lit = 1.3 }), { 7.95, 0.85, 5.35 }, { 0.21, 0.21, 0.02 }, 12),
  craft.rod(craft.black, { 7.95, 0.85, 5.38 }, { 7.95, 1.02, 5.38 }, 0.018),
  craft.rod(craft.black, { 7.95, 0.85, 5.38 }, { 8.06, 0.8, 5.38 }, 0.018),
  hall(10, 4.9, 3, 0.95, 0.8), tower(8.55, 5.3, 0.13, 0.95, slate), tower(11.45, 5.3, 0.13, 0.95, slate),
  lathe(craft.gold, { 10, 1.35, 4.9 }, { { 0.1, 0 }, { 0.08, 0.2 }, { 0.12, 0.2 }, { 0, 0.6 } }, 6),
  tower(12.1, 5.05, 0.3, 0.85), tower(13.95, 4.5, 0.27, 0.65, tiles),
  hall(15, 5.15, 0.9, 0.45, 0.25, glass, glass), hall(14.95, 4.3, 0.9, 0.45, 0.25, glass, glass),
    oak(14, 5.2, 0.5))

-- The lower courts: the hut, the willow, the dungeons, the lake and the little stadium.
add(lathe(dark, { 5.05, 0, 7.25 }, { { 0.36, 0 }, { 0.34, 0.34 } }, 8),
  masonry.window(5.05, 0.02, 7.61, 0.26),
  lathe(paint(0xa08040), { 5.05, 0.32, 7.25 }, { { 0.46, 0 }, { 0.16, 0.3 }, { 0, 0.44 } }, 8),
  ball(paint(0xe87818), { 5.7, 0.08, 7.2 }, { 0.13, 0.1, 0.13 }),
    ball(paint(0xe87818), { 5.95, 0.06, 7 }, 0.09),
  hall(6.05, 8.1, 0.75, 0.55, 0.4, slate, dark), tower(11, 8, 0.32, 0.8, houses.slytherin[1], dark),
  hall(11.95, 8.1, 0.85, 0.55, 0.42, slate, dark), oak(11.9, 7.15, 0.55), oak(8, 7.3, 0.7),
    oak(8.1, 8.1, 0.55),
  box(dark, { 9, 0, 8.05 }, { 0.8, 0.55, 0.5 }), craft.ring(craft.silver, { 9, 0.27, 8.31 }, 0.2, 0.035, 90),
  ball(paint(0x30e070, { lit = 1.2 }), { 9, 0.27, 8.3 }, { 0.18, 0.18, 0.02 }),
  patch(water, 14.5, 7.5, 0.85, 0.8), patch(water, 17.5, 4.9, 0.85, 1.15),
  craft.tube(paint(0xa04858), { { 17.3, 0, 5, 0.08 }, { 17.35, 0.3, 5, 0.055 }, { 17.55, 0.42, 5, 0.03 },
    { 17.65, 0.3, 5, 0 } }),
  patch(paint(0x62a444), 17.5, 7.65, 0.8, 0.55))
for stand, house in ipairs { "gryffindor", "hufflepuff", "ravenclaw", "slytherin" } do
  local x, z = 16.85 + stand % 2 * 1.3, stand <= 2 and 7.1 or 8.2
  add(box(houses[house][2], { x, 0, z }, { 0.17, 0.42, 0.17 }),
    lathe(houses[house][1], { x, 0.42, z }, { { 0.12, 0 }, { 0, 0.25 } }, 4),
    craft.ring(craft.gold, { 17.5 + (stand - 2.5) * 0.3, 0.4, 7.65 }, 0.07, 0.016, 90),
    craft.rod(craft.gold, { 17.5 + (stand - 2.5) * 0.3, 0, 7.65 }, { 17.5 + (stand - 2.5) * 0.3, 0.33, 7.65 },
      0.014))
end
for branch = 1, 7 do
  local x, z = 0.42 * math.sin(branch * 0.9), 0.3 * math.cos(branch * 0.9)
  add(craft.tube(craft.wood, { { 5, 0, 8.2, 0.12 }, { 5, 0.3, 8.2, 0.07 },
    { 5 + 0.6 * x, 0.62, 8.2 + 0.6 * z, 0.035 },
    { 5 + x, 0.55, 8.2 + z, 0.04 }, { 5 + 1.1 * x, 0.3, 8.2 + 1.1 * z, 0 } }, 5))
end

-- The forest, and the shack at its edge.
add(hall(20.05, 2.8, 0.7, 0.55, 0.55, paint(0x3c342c), paint(0x6c5c48)))
for tree = 0, 21 do
  local z = tree < 6 and tree * 0.55 - 1 or 4 + (tree - 6) * 0.36
  add(fir(19.85 + tree % 2 * 0.55, z, 0.8 + tree * 7 % 5 * 0.12))
end
add(fir(17, 6.4, 0.6), fir(18.1, 6.3, 0.75), fir(17.55, 6.55, 0.55))

-- Diagon Alley: crooked shops, the bank and the inn.
local fronts = { 0x7c3c64, 0x2c6c74, 0xb08838, 0x8c3428 }
for shop = 0, 2 do
  add(hall(0.95 + shop * 0.62, 1.05, 0.56, 0.55, 0.6 + shop % 2 * 0.25, slate, paint(fronts[shop + 1])))
end
add(hall(-0.1, 0.95, 1.1, 0.75, 0.85, craft.gold, paint(0xe8e4d8, { masonry = true })),
  hall(1, 3.3, 0.75, 0.5, 0.35, tiles, paint(fronts[4])),
    hall(1, 4.15, 0.75, 0.5, 0.4, slate, paint(fronts[2])),
  hall(1, 5.05, 0.8, 0.6, 0.5, tiles, paint(0xd8c8a0)), box(dark, { 1.25, 0.6, 5 }, { 0.12, 0.4, 0.12 }))

-- The distant places, each on its own island.
local function island(number, ground, buildings)
  local x = 2.5 * number - 1.75
  local crag = lathe(rock, { x, 0, -3.6 }, { { 1.12, -0.14 }, { 0.98, 0 }, { 0, 0 } }, 9)
  add(crag, craft.moved({ patch(ground, 0, 0, 0.85, 0.85) }, x, 0, -3.6), craft.moved(buildings, x, 0, -4.05))
end
local cream, brick = paint(0xd0b888), paint(0x5c4038, { masonry = true })
island(1, grass, join(hall(0, 0, 0.95, 0.6, 0.4, tiles, cream),
  craft.moved(hall(0.1, 0, 0.6, 0.5, 0.4, tiles, cream), 0, 0.5, 0),
  craft.moved(hall(-0.05, 0, 0.4, 0.4, 0.3, tiles, cream), 0, 1, 0), oak(-0.75, 0.3, 0.5)))
island(2, rock, join(hall(-0.48, 0, 0.45, 0.55, 0.8, slate, brick),
  hall(0, 0, 0.45, 0.55, 0.95, craft.black, dark),
  hall(0.48, 0, 0.45, 0.55, 0.8, slate, brick)))
island(3, rock, join(hall(0, 0, 1.35, 0.55, 0.55, slate, paint(0x24484c)), tower(0, 0, 0.3, 0.85),
  ball(craft.gold, { 0, 0.92, 0 }, 0.3, 10)))
island(4, grass, join(hall(-0.35, 0.05, 0.65, 0.5, 0.35, paint(0xa08040), cream),
  tower(0.35, 0, 0.2, 0.7, slate), oak(0.75, 0.3, 0.5)))
island(5, grass, join(hall(0, 0, 1.1, 0.55, 0.6, craft.black), tower(-0.62, 0.1, 0.17, 0.8, craft.black),
  tower(0.62, 0.1, 0.17, 0.8, craft.black)))
local cliff = ball(rock, { 0, 0.1, -0.1 }, { 0.85, 0.9, 0.45 }, 8)
cliff.jitter = 0.08
island(6, rock, join(cliff, masonry.window(0, 0, 0.42, 0.6, 0, paint(0x30c090, { lit = 0.8 }))))
island(7, rock, join(lathe(dark, { 0, 0, -0.05 }, { { 0.36, 0 }, { 0.27, 1.35 }, { 0.32, 1.45 }, { 0, 1.4 } },
  3),
  masonry.window(0, 0.9, 0.34, 0.16, 0, paint(0x80c0ff, { lit = 2 }))))
local graves = join(fir(0.65, 0, 0.95), hall(-0.1, -0.1, 0.5, 0.45, 0.4, dark, dark))
for grave = 0, 3 do
  graves = join(graves, box(craft.ivory, { grave * 0.42 - 0.7, 0, 0.35 }, { 0.16, 0.26, 0.05 },
    grave * 17 - 20))
end
island(8, paint(0x34402c), graves)

-- The table, with a candle at each end.
local boards = {}
for plank = 0, 15 do
  local shade = 0x4a2c18 + plank * 5 % 3 * 0x050301
  boards[#boards + 1] = box(paint(shade, { roughness = 0.5 }), { 18, -0.8, plank * 2.2 - 16 },
    { 64, 0.5, 2.16 })
end
for _, x in ipairs { -2.8, 22.4 } do
  boards = join(boards, lathe(craft.gold, { x, -0.3, -4 },
    { { 0.8, 0 }, { 0.7, 0.12 }, { 0.16, 0.3 }, { 0.24, 0.8 },
      { 0.14, 1.1 }, { 0.45, 1.3 }, { 0, 1.3 } }, 14),
    lathe(paint(0xf0dcb0, { lit = 0.6 }), { x, 1, -4 }, { { 0.24, 0 }, { 0.22, 1.5 }, { 0, 1.45 } }),
    lathe(paint(0xffb040, { lit = 7 }), { x, 2.5, -4 },
      { { 0, 0 }, { 0.11, 0.15 }, { 0.06, 0.38 }, { 0, 0.58 } }, 6))
end

return { landscape = join(model, boards) }
