-- The creatures of the Combat cards. Each faces +Z.

local craft = require "year.props.parts.craft"
local paint, ball, tube, join, series = craft.paint, craft.ball, craft.tube, craft.join, craft.series
local sin, cos = math.sin, math.cos

local function both(make) return join(make(-1), make(1)) end

local function eyes(hex, x, y, z, size)
  return both(function(side) return ball(paint(hex, { lit = 4 }), { side * x, y, z }, size or 0.028, 4) end)
end

local function fangs(x, y, z, length)
  return both(function(side)
    return craft.rod(craft.ivory, { side * x, y, z }, { side * x, y - length, z + 0.02 }, 0.018, 0)
  end)
end

local function legs(hide, x, z, top, girth)
  return both(function(side)
    return tube(hide, { { side * x * 0.8, top, z, girth * 1.6 }, { side * x, top * 0.5, z - 0.06, girth },
      { side * x, 0.06, z, girth * 0.85 }, { side * x, 0.03, z + 0.1, girth },
        { side * x, 0.02, z + 0.17, 0 } })
  end)
end

local function hound_head(fur, x)
  return craft.moved(join(
    tube(fur, { { -x * 0.7, 0.6, 0.12, 0.17 }, { 0, 0.8, 0.33, 0.125 }, { 0, 0.85, 0.44, 0.135 },
      { 0, 0.82, 0.55, 0.075 }, { 0, 0.81, 0.68, 0.06 }, { 0, 0.81, 0.7, 0 } }, 8),
    craft.rod(paint(0x7a2424), { 0, 0.76, 0.46 }, { 0, 0.68, 0.63 }, 0.06, 0.03),
    both(function(side) return craft.rod(fur, { side * 0.08, 0.92, 0.38 }, { side * 0.13, 1.08, 0.34 }, 0.055,
      0) end),
    eyes(0xffc020, 0.065, 0.9, 0.53, 0.022), fangs(0.04, 0.77, 0.64, 0.07)), x, 0, 0)
end

local function hound(fur, heads)
  local list = join(
    tube(fur, { { 0, 0.75, -0.8, 0 }, { 0, 0.55, -0.62, 0.045 }, { 0, 0.52, -0.48, 0.17 },
      { 0, 0.53, -0.2, 0.17 },
      { 0, 0.56, 0.1, 0.27 }, { 0, 0.58, 0.3, 0.16 }, { 0, 0.58, 0.34, 0 } }, 10),
    legs(fur, 0.2, 0.15, 0.52, 0.065), legs(fur, 0.16, -0.42, 0.5, 0.06))
  for _, x in ipairs(heads) do list = join(list, hound_head(fur, x)) end
  return list
end

local scales = paint(0x2c7040, { roughness = 0.35 })
local coils = series(26, function(share)
  local angle, radius = 13 * share - 9.9, 0.5 - 0.3 * share
  return { radius * sin(angle), 0.1 + 0.3 * share ^ 2, radius * cos(angle) - 0.1, 0.13 * share ^ 0.4 }
end)
for _, point in ipairs { { -0.1, 0.62, -0.3, 0.125 }, { 0, 0.9, -0.26, 0.115 }, { 0, 1.14, -0.1, 0.11 },
  { 0, 1.2, 0.1, 0.15 }, { 0, 1.17, 0.28, 0.1 }, { 0, 1.14, 0.42, 0 } } do
  coils[#coils + 1] = point
end

local chitin = paint(0x3c2c24, { roughness = 0.4 })
local spider = join(ball(chitin, { 0, 0.52, -0.34 }, { 0.32, 0.3, 0.4 }, 12),
  ball(chitin, { 0, 0.42, 0.14 }, 0.21, 10),
  eyes(0xff4020, 0.06, 0.5, 0.33), eyes(0xff4020, 0.13, 0.53, 0.27, 0.02), fangs(0.06, 0.36, 0.33, 0.18))
for leg = 0, 3 do
  local z = 0.6 - 0.38 * leg
  spider = join(spider, both(function(side)
    return tube(chitin, { { side * 0.12, 0.42, 0.1 + 0.1 * z, 0.045 }, { side * 0.42, 0.82, 0.6 * z, 0.04 },
      { side * 0.62, 0.5, z, 0.028 }, { side * 0.68, 0, 1.15 * z, 0.008 } }, 5)
  end))
end

local shroud = paint(0x3c4452)
local wraith = join(
  craft.drape(shroud, { { 0.15, 0.1, 0.09, -0.3 }, { 0.45, 0.25, 0.06, -0.12 }, { 0.8, 0.22, 0.03 },
    { 1.06, 0.24, 0.01, 0.04 }, { 1.16, 0.1, 0, 0.06 } }, 9),
  tube(shroud, { { 0, 1.1, 0.05, 0.13 }, { 0, 1.26, 0.1, 0.17 }, { 0, 1.4, 0.06, 0.11 },
    { 0, 1.48, -0.08, 0 } }, 8),
  ball(paint(0x040408), { 0, 1.25, 0.19 }, { 0.1, 0.12, 0.1 }), eyes(0x90e0ff, 0.04, 1.27, 0.28, 0.018),
  both(function(side)
    return join(tube(shroud, { { side * 0.18, 1.04, 0.04, 0.07 }, { side * 0.34, 0.92, 0.2, 0.08 },
      { side * 0.3, 0.94, 0.42, 0.11 } }), series(2, function(share)
        return craft.rod(craft.ivory, { side * 0.3, 0.96, 0.38 },
          { side * (0.22 + 0.16 * share), 0.98, 0.62 }, 0.02, 0.004)
      end))
  end))

local hide, membrane = paint(0x8a3020, { roughness = 0.45 }), paint(0xc8703c)
local dragon = join(
  tube(hide, { { 0.5, 0.1, -0.75, 0 }, { 0.15, 0.12, -0.75, 0.05 }, { 0, 0.3, -0.5, 0.12 },
    { 0, 0.48, -0.2, 0.25 },
    { 0, 0.64, 0.08, 0.23 }, { 0, 0.92, 0.16, 0.11 }, { 0, 1.18, 0.16, 0.09 }, { 0, 1.27, 0.32, 0.125 },
    { 0, 1.22, 0.5, 0.07 }, { 0, 1.19, 0.64, 0.05 }, { 0, 1.19, 0.66, 0 } }, 10),
  legs(hide, 0.22, 0.14, 0.55, 0.055), legs(hide, 0.25, -0.28, 0.45, 0.08),
  eyes(0xffd020, 0.085, 1.31, 0.4, 0.022), fangs(0.035, 1.16, 0.58, 0.07),
  both(function(side)
    local root, wrist = { side * 0.14, 0.76, 0 }, { side * 0.5, 1.4, -0.05 }
    return join(craft.rod(hide, root, wrist, 0.045, 0.025),
      craft.rod(craft.ivory, { side * 0.06, 1.33, 0.26 }, { side * 0.14, 1.52, 0.06 }, 0.03, 0),
      craft.sail(membrane, { wrist, wrist, wrist, wrist, wrist, wrist }, { { side * 1.05, 1.15, -0.2 },
        { side * 0.76, 1.02, -0.22 }, { side * 0.76, 0.68, -0.36 }, { side * 0.48, 0.78, -0.3 },
        { side * 0.2, 0.55, -0.32 }, root }))
  end))

local function brute(skin, cloth, weapon, head)
  return join(
    tube(skin, { { 0, 0.5, 0, 0.24 }, { 0, 0.75, 0.03, 0.31 }, { 0, 1.05, 0.02, 0.33 }, { 0, 1.2, 0.05, 0.2 },
      { 0, 1.25, 0.08, 0 } }, 10),
    craft.drape(cloth, { { 0.36, 0.33, 0.03 }, { 0.66, 0.33, 0.005 } }, 7), legs(skin, 0.17, 0, 0.5, 0.1),
    both(function(side)
      return join(tube(skin, { { side * 0.24, 1.12, 0.02, 0.14 }, { side * 0.46, 0.9, 0.02, 0.11 },
        { side * 0.44, 0.7, 0.24, 0.085 } }), ball(skin, { side * 0.44, 0.68, 0.28 }, 0.105))
    end), weapon, head)
end

local steel = paint(0x78828e, { metal = true, roughness = 0.35 })
local plates = both(function(side)
  return join(series(2, function(share)
    return ball(steel, { side * (0.3 + 0.1 * share), 1.16 - 0.15 * share, 0.02 }, { 0.17, 0.08, 0.18 }, 10)
  end), ball(craft.gold, { side * 0.17, 0.26, 0.04 }, 0.09), ball(craft.gold, { side * 0.5, 0.88, 0 }, 0.08))
end)
local troll = paint(0x7c8a6c)
local vines = { craft.lathe(craft.black, { 0, 0, 0 },
  { { 0.2, 0 }, { 0.4, 0.16 }, { 0.33, 0.4 }, { 0.38, 0.44 } }, 12),
  craft.lathe(paint(0x70e040, { lit = 1.2 }), { 0, 0.4, 0 }, { { 0.35, 0 }, { 0, 0.02 } }, 12) }
for vine = 1, 8 do
  vines[#vines + 1] = tube(paint(0x3c8030), series(8, function(share)
    local angle, out = vine * 2.4 + 2 * share, 0.14 + 0.4 * share + 0.12 * sin(7 * share + vine)
    return { out * sin(angle), 0.35 + (0.6 + 0.06 * vine) * sin(2 * share), out * cos(angle),
      0.065 * (1 - share) }
  end), 5)
end

return {
  ["figure:hound"] = hound(paint(0x4c3626), { -0.27, 0, 0.27 }),
  ["figure:beast"] = hound(paint(0x6c6a68), { 0 }),
  ["figure:serpent"] = join(tube(scales, coils, 8), eyes(0xffe020, 0.1, 1.25, 0.2),
    fangs(0.05, 1.11, 0.32, 0.14)),
  ["figure:spider"] = spider,
  ["figure:wraith"] = wraith,
  ["figure:dragon"] = dragon,
  ["figure:plant"] = vines,
  ["figure:giant"] = brute(troll, craft.wood,
    tube(craft.wood, { { -0.44, 0.6, 0.24, 0.04 }, { -0.48, 1.1, 0.5, 0.09 }, { -0.5, 1.3, 0.6, 0.13 },
      { -0.5, 1.38, 0.64, 0 } }),
    join(ball(troll, { 0, 1.3, 0.16 }, { 0.15, 0.16, 0.15 }), eyes(0xffe080, 0.06, 1.34, 0.29, 0.02),
      fangs(0.07, 1.22, 0.29, -0.1))),
  ["figure:knight"] = brute(steel, craft.houses.gryffindor[1],
    craft.rod(craft.silver, { -0.44, 0.6, 0.26 }, { -0.46, 1.55, 0.55 }, 0.05, 0.01),
    join(plates, craft.ring(craft.gold, { 0, 0.68, 0.02 }, 0.29, 0.035),
      tube(craft.houses.gryffindor[1], { { 0, 1.52, 0.08, 0.02 }, { 0, 1.7, 0, 0.07 }, { 0, 1.5, -0.3, 0 } }),
      craft.lathe(steel, { 0, 1.2, 0.08 }, { { 0.15, 0 }, { 0.16, 0.2 }, { 0, 0.36 } }),
      craft.box(craft.lamp, { 0, 1.33, 0.2 }, { 0.18, 0.025, 0.09 }),
      ball(craft.houses.gryffindor[1], { 0.46, 0.8, 0.38 }, { 0.24, 0.32, 0.04 }))),
}
