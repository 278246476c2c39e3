-- The Quidditch board, about its own middle, and what flies over it.

local craft = require "year.props.parts.craft"
local masonry = require "year.props.parts.masonry"
local paint, box, lathe, ball, tube, join = craft.paint, craft.box, craft.lathe, craft.ball, craft.tube,
  craft.join
local origin = { 0, 0, 0 }

local function oval(material, width, depth, top)
  return { lathe = { { 1, -0.3 }, { 1, top }, { 0.5, top }, { 0, top } }, sides = 36,
    scale = { width, 1, depth },
    material = material }
end

local pitch = { oval(paint(0x3c2414), 7.9, 4.9, -0.08), oval(paint(0xa8905c), 7.6, 4.6, -0.02),
  oval(paint(0x35642c), 6.5, 3.5, 0) }
for x = -5, 5 do
  local half = math.abs(x) > 3 and 1 or 2
  for z = -half, half do
    local shooting = math.abs(x) == 4 or math.abs(x) == 3 and math.abs(z) == 2
    local hex = math.abs(x) == 5 and 0xc8b078 or shooting and 0xb8cc88 or (x + z) % 2 == 0 and 0x549440
      or 0x468436
    pitch[#pitch + 1] = box(paint(hex), { x, 0, z }, { 0.95, 0.1, 0.95 })
    if math.abs(x) == 5 then
      local height = z == 0 and 1.5 or 1.15
      local hoop = craft.ring(craft.gold, { 1.13 * x, height, z }, 0.27, 0.04, 90)
      hoop.turn = -13 * x
      pitch = join(pitch, hoop, craft.rod(craft.gold, { 1.13 * x, 0, z }, { 1.13 * x, height - 0.27, z },
        0.05, 0.03))
    end
  end
end

-- The Seekers' lap starts in front, and runs to the right.
for square = 0, 23 do
  local angle = 2 * math.pi * square / 24
  local colour = square == 0 and craft.gold or paint(square % 2 == 0 and 0xe8dcb8 or 0x7c5c34)
  pitch[#pitch + 1] = lathe(colour, { 7.05 * math.sin(angle), 0, 4.05 * math.cos(angle) },
    { { 0.3, 0 }, { 0.28, 0.04 }, { 0, 0.04 } })
end

local names = { "gryffindor", "hufflepuff", "ravenclaw", "slytherin" }
for stand = 0, 7 do
  local angle = math.rad(110 + stand * 20)
  local x, z, colours = 8.4 * math.sin(angle), 5.4 * math.cos(angle), craft.houses[names[stand % 4 + 1]]
  for storey = 0, 4 do
    pitch[#pitch + 1] = box(colours[storey % 2 + 1], { x, 0.36 * storey - 0.3, z }, { 0.66, 0.36, 0.66 })
  end
  pitch = join(pitch, lathe(colours[1], { x, 1.5, z }, { { 0.44, 0 }, { 0.16, 0.3 }, { 0, 0.8 } }, 4),
    masonry.pennant(x, 2.28, z, colours[2]))
end

local white, skin = paint(0xffffff), paint(0xecc09a)
local function wing(side)
  local root = { 0, 0, 0 }
  return craft.sail(craft.silver, { root, root, root },
    { { side * 0.16, 0.14, 0.03 }, { side * 0.42, 0.2, 0 }, { side * 0.2, 0.02, -0.05 } })
end

return {
  pitch = pitch,
  -- The robe is white, to take a house's colour.
  flier_robe = join(
    tube(white, { { 0, 0.02, -0.12, 0.12 }, { 0, 0.2, -0.02, 0.125 }, { 0, 0.33, 0.08, 0.11 },
      { 0, 0.38, 0.11, 0 } }, 8),
    craft.sail(white, { { -0.1, 0.35, 0.03 }, { -0.17, 0.3, -0.2 }, { -0.22, 0.3, -0.42 } },
      { { 0.1, 0.35, 0.03 }, { 0.17, 0.27, -0.2 }, { 0.22, 0.34, -0.42 } }),
    tube(white, { { -0.1, 0.3, 0.06, 0.05 }, { -0.13, 0.16, 0.16, 0.045 }, { -0.02, 0.07, 0.26, 0.035 } }),
    tube(white, { { 0.1, 0.3, 0.06, 0.05 }, { 0.13, 0.16, 0.16, 0.045 }, { 0.02, 0.07, 0.26, 0.035 } })),
  flier = join(ball(skin, { 0, 0.44, 0.16 }, 0.09), ball(paint(0x4a2c18), { 0, 0.47, 0.14 }, 0.092),
    craft.rod(craft.wood, { 0, -0.03, -0.25 }, { 0, 0.07, 0.45 }, 0.025, 0.018),
    tube(paint(0xd0a850), { { 0, -0.03, -0.22, 0.03 }, { 0, -0.05, -0.38, 0.09 },
      { 0, -0.07, -0.58, 0.02 } }),
    tube(craft.ivory, { { -0.07, 0.04, -0.1, 0.06 }, { -0.13, -0.04, 0.08, 0.045 },
      { -0.1, -0.17, -0.06, 0.03 } }),
    tube(craft.ivory, { { 0.07, 0.04, -0.1, 0.06 }, { 0.13, -0.04, 0.08, 0.045 },
      { 0.1, -0.17, -0.06, 0.03 } })),
  bat = { craft.rod(craft.wood, { -0.16, 0.2, 0.14 }, { -0.3, 0.58, 0.16 }, 0.025, 0.06) },
  quaffle = { ball(paint(0xe84020, { lit = 0.9 }), origin, 0.19, 10) },
  bludger = { ball(paint(0x2c2c34, { metal = true, roughness = 0.3 }), origin, 0.16, 10) },
  snitch = join(ball(paint(0xffd050, { lit = 2.5 }), origin, 0.11), wing(-1), wing(1)),
}
