-- The objects, the dice and their tray, and the dais on which fights are acted out.

local craft = require "year.props.parts.craft"
local paint, box, lathe, ball, ring, rod, tube = craft.paint, craft.box, craft.lathe, craft.ball, craft.ring,
  craft.rod, craft.tube
local join, gold, silver, ivory, wood, black = craft.join, craft.gold, craft.silver, craft.ivory, craft.wood,
  craft.black
local origin = { 0, 0, 0 }

local function gem(hex, at, size) return ball(paint(hex, { lit = 1.1 }), at, size, 5) end
local function slant(material, radius, tip) return rod(material, { -0.22, 0.05, 0.08 }, { 0.22, 0.4, -0.08 },
  radius, tip) end
local function tablet(hex, mark) return { box(paint(hex), origin, { 0.32, 0.1, 0.42 }, 20), mark } end
local function upright(material, radius, y) return ring(material, { 0, y, 0 }, radius, 0.035, 60) end
local function flames(hex, count)
  return craft.series(count, function(share)
    local x = 0.4 * share - 0.2
    return tube(paint(hex), { { 0, 0, 0, 0.03 }, { x, 0.2, x * x, 0.055 },
      { 1.2 * x, 0.45 - math.abs(x), 0, 0 } }, 4)
  end)
end

local objects = {
  sword = { slant(silver, 0.05, 0.005), rod(gold, { -0.22, 0.22, 0.05 }, { -0.06, 0.02, 0.05 }, 0.03),
    gem(0xff2030, { -0.24, 0.05, 0.08 }, 0.05) },
  time_turner = { upright(gold, 0.2, 0.22), lathe(ivory, { 0, 0.08, 0 },
    { { 0.1, 0 }, { 0.01, 0.14 }, { 0.1, 0.28 }, { 0, 0.28 } }) },
  stone = { lathe(paint(0x7060c0, { lit = 0.6 }), origin, { { 0, 0 }, { 0.15, 0.2 }, { 0, 0.42 } }, 4) },
  cloak = { craft.drape(paint(0xa8c4e8, { metal = true }),
    { { 0, 0.24, 0.04 }, { 0.3, 0.12, 0.01 }, { 0.42, 0, 0 } }, 6) },
  wand = { slant(ivory, 0.035, 0.015), gem(0xa0e0ff, { 0.22, 0.4, -0.08 }, 0.05) },
  map = tablet(0xe8d4a0, box(paint(0x8a2c1c), origin, { 0.08, 0.11, 0.43 }, 20)),
  diary = tablet(0x18181c, ball(gold, { 0, 0.1, 0 }, { 0.08, 0.02, 0.08 })),
  ring = { upright(gold, 0.14, 0.15), gem(0x403060, { 0, 0.3, -0.08 }, 0.08) },
  cup = { lathe(gold, origin, { { 0.13, 0 }, { 0.03, 0.06 }, { 0.04, 0.16 }, { 0.16, 0.26 }, { 0.18, 0.4 },
    { 0, 0.3 } }) },
  locket = { upright(gold, 0.15, 0.28), gem(0x30d060, { 0, 0.12, 0.1 }, { 0.11, 0.13, 0.06 }) },
  diadem = { ring(silver, { 0, 0.08, 0 }, 0.2, 0.04), gem(0x4080ff, { 0, 0.2, 0.18 }, { 0.07, 0.13, 0.05 }) },
  nagini = { tube(paint(0x48a040), craft.series(14, function(share)
    local out = 0.24 - 0.17 * share
    return { out * math.sin(11 * share), 0.05 + 0.4 * share ^ 3, out * math.cos(11 * share),
      0.06 * share ^ 0.3 }
  end), 5) },
  cauldron = { lathe(paint(0x54545c), origin, { { 0.1, 0 }, { 0.22, 0.12 }, { 0.17, 0.28 }, { 0.2, 0.3 } }),
    gem(0x80f040, { 0, 0.27, 0 }, { 0.17, 0.04, 0.17 }) },
  bone = { slant(ivory, 0.04), ball(ivory, { -0.22, 0.07, 0.08 }, 0.08),
    ball(ivory, { 0.22, 0.4, -0.08 }, 0.08) },
  hand = join(flames(0xd0d8e0, 4), ball(silver, { 0, 0.1, 0 }, { 0.13, 0.12, 0.06 })),
  blood = { lathe(paint(0xe02030, { lit = 0.7 }), origin,
    { { 0, 0 }, { 0.15, 0.08 }, { 0.13, 0.2 }, { 0, 0.44 } }) },
  fang = { tube(ivory, { { -0.12, 0, 0, 0.11 }, { -0.08, 0.22, 0, 0.08 }, { 0.16, 0.46, 0, 0 } }) },
  flute = { slant(paint(0xc08c48), 0.045) },
  key = { slant(gold, 0.025), ring(gold, { 0.2, 0.4, -0.06 }, 0.08, 0.025, 70),
    ball(ivory, { 0, 0.3, 0 }, { 0.24, 0.02, 0.07 }) },
  red_stone = { gem(0xff3020, { 0, 0.16, 0 }, { 0.19, 0.17, 0.14 }) },
  mirror = { upright(gold, 0.16, 0.26), ball(paint(0xc0e8ff, { lit = 0.8 }), { 0, 0.26, 0 },
    { 0.15, 0.02, 0.15 }, 8, 60) },
  hat = { lathe(paint(0x8c6838), origin, { { 0.27, 0 }, { 0.14, 0.06 }, { 0.1, 0.2 }, { 0.04, 0.3 },
    { 0, 0.46 } }, 7) },
  broom = { slant(wood, 0.025), rod(paint(0xd8b050), { -0.26, 0.04, 0.09 }, { -0.06, 0.18, 0.02 }, 0.12,
    0.03) },
  egg = { ball(gold, { 0, 0.21, 0 }, { 0.16, 0.22, 0.16 }, 10) },
  gillyweed = flames(0x50b060, 4),
  prophecy = { lathe(gold, origin, { { 0.14, 0 }, { 0.06, 0.1 } }),
    ball(paint(0x90c8ff, { lit = 1.2 }), { 0, 0.24, 0 }, 0.16, 10) },
  lantern = { box(silver, origin, { 0.13, 0.3, 0.1 }), gem(0xffe090, { 0, 0.39, 0 }, 0.09) },
  coin = { ball(gold, { 0, 0.19, 0 }, { 0.2, 0.04, 0.2 }, 10, 50) },
  feather = flames(0xff6020, 2),
  chocolate = tablet(0x6a3818, box(paint(0xb040c0), origin, { 0.34, 0.11, 0.2 }, 20)),
}

-- A die is one unit across. Its faces are where scene/year/dice.hpp says.
local die = { { lathe = { { 0, -0.5 }, { 0.44, -0.5 }, { 0.5, -0.44 }, { 0.5, 0.44 }, { 0.44, 0.5 },
  { 0, 0.5 } },
  sides = 4, material = paint(0xf6eedc, { roughness = 0.35 }) } }
local pips = { { 5 }, { 1, 9 }, { 1, 5, 9 }, { 1, 3, 7, 9 }, { 1, 3, 5, 7, 9 }, { 1, 3, 4, 6, 7, 9 } }
for number, face in ipairs { { 2, 1 }, { 1, 1 }, { 3, 1 }, { 3, -1 }, { 1, -1 }, { 2, -1 } } do
  local axis, side = face[1], face[2]
  for _, pip in ipairs(pips[number]) do
    local at, size = {}, { 0.105, 0.105, 0.105 }
    at[axis], size[axis] = 0.5 * side, 0.015
    at[axis % 3 + 1], at[(axis + 1) % 3 + 1] = ((pip - 1) % 3 - 1) * 0.26, ((pip - 1) // 3 - 1) * 0.26
    die[#die + 1] = ball(black, at, size, 8)
  end
end

local frame = paint(0x54301a, { roughness = 0.4 })
local runes = craft.series(23, function(share)
  local angle = 2 * math.pi * share * 23 / 24
  return box(paint(0x80b0ff, { lit = 1.6 }), { 2.12 * math.sin(angle), 0, 2.12 * math.cos(angle) },
    { 0.05, 0.008, 0.16 }, math.deg(angle) + share * 23 % 3 * 40)
end)

local props = {
  die = die,
  tray = { box(paint(0x5c1820), { 0, -0.1, 0 }, { 2.6, 0.1, 1.8 }),
    box(frame, { -1.3, -0.1, 0 }, { 0.14, 0.3, 1.94 }), box(frame, { 1.3, -0.1, 0 }, { 0.14, 0.3, 1.94 }),
    box(frame, { 0, -0.1, -0.9 }, { 2.46, 0.3, 0.14 }), box(frame, { 0, -0.1, 0.9 }, { 2.46, 0.22, 0.14 }) },
  dais = join(runes, lathe(paint(0x343c54, { masonry = true }), origin,
    { { 0, -0.9 }, { 1.5, -0.45 }, { 2.35, -0.12 }, { 2.35, 0 }, { 1.6, 0 }, { 0.8, 0 }, { 0, 0 } }, 28),
    lathe(gold, origin, { { 2.42, -0.1 }, { 2.42, 0.03 }, { 2.3, 0.03 }, { 2.3, 0 } }, 28)),
  ward = craft.series(2, function(share) return ring(paint(0x80c8ff, { lit = 2 }), origin,
    0.15 + 0.35 * share, 0.014, 90) end),
}
for id, shapes in pairs(objects) do props["object:" .. id] = shapes end
return props
