-- The squares, and the signs on them: each kind differs by its sign as well as its colour.

local craft = require "year.props.parts.craft"
local paint, inlay, polar, join, moved = craft.paint, craft.inlay, craft.polar, craft.join, craft.moved
local origin, top = { 0, 0, 0 }, 0.106
local rim, chalk, ink = paint(0x9c9078), paint(0xf4e8cc), paint(0x3a2c1c)

local function disc(hex)
  return { craft.lathe(rim, origin, { { 0.44, 0 }, { 0.42, 0.1 }, { 0.37, 0.1 } }, 14),
    craft.lathe(paint(hex, { roughness = 0.5 }), origin, { { 0.37, 0.1 }, { 0, 0.1 } }, 14) }
end

-- A tower's square is embattled.
local function keep(hex)
  local list = { craft.box(paint(0x8d8574), origin, { 0.92, 0.09, 0.92 }),
    craft.box(paint(hex, { roughness = 0.5 }), origin, { 0.78, 0.1, 0.78 }) }
  for corner = 0, 3 do
    local at = { corner % 2 * 0.78 - 0.39, 0, corner // 2 * 0.78 - 0.39 }
    list[#list + 1] = craft.box(rim, at, { 0.17, 0.2, 0.17 })
  end
  return list
end

local function bar(material, x, z, width, depth, turn)
  local shape = inlay(material, { { -width, -depth }, { width, -depth }, { width, depth },
    { -width, depth } }, top)
  shape.at, shape.turn = { x, top, z }, turn
  return shape
end

local function heart(size, x, z)
  return moved({ inlay(chalk, craft.series(15, function(share)
    local t = 2 * math.pi * share * 15 / 16
    local rise = 0.81 * math.cos(t) - 0.31 * math.cos(2 * t) - 0.13 * math.cos(3 * t)
    return { size * math.sin(t) ^ 3, -size * rise }
  end), top) }, x, 0, z)
end

local star = inlay(chalk, polar(10, function(angle) return 0.21 + 0.09 * math.cos(5 * angle) end), top)
local flask = inlay(chalk, { { -0.06, -0.27 }, { 0.06, -0.27 }, { 0.06, -0.07 }, { 0.22, 0.17 },
  { 0.17, 0.24 },
  { -0.17, 0.24 }, { -0.22, 0.17 }, { -0.06, -0.07 } }, top)
local book = { bar(chalk, -0.125, 0, 0.105, 0.17, -6), bar(chalk, 0.125, 0, 0.105, 0.17, 6) }
local shield = { { -0.2, -0.22 }, { 0.2, -0.22 }, { 0.2, 0.05 }, { 0, 0.27 }, { -0.2, 0.05 } }
local spell, potion, lore, life = 0x6a42b0, 0x1f8a64, 0x9a5a28, 0xd8507c

local props = {
  ["tile:plain"] = disc(0x9c947e),
  ["tile:start"] = join(disc(0xf0e0b0), inlay(ink,
    { { -0.2, -0.22 }, { 0.28, 0 }, { -0.2, 0.22 }, { -0.1, 0 } }, top)),
  ["tile:inn"] = join(disc(0xf0e0b0), inlay(ink, polar(12, function() return 0.19 end), top),
    bar(ink, 0, -0.17, 0.22, 0.035)),
  ["tile:spell"] = join(disc(spell), star),
  ["tile:potion"] = join(disc(potion), flask),
  ["tile:book"] = join(disc(lore), book),
  ["tile:action"] = join(disc(0xe0a424), bar(ink, 0, -0.08, 0.05, 0.17), bar(ink, 0, 0.2, 0.05, 0.05)),
  ["tile:event"] = join(disc(0x2c74c4), inlay(chalk,
    { { -0.18, -0.24 }, { 0.18, -0.24 }, { 0.03, 0 }, { 0.18, 0.24 },
    { -0.18, 0.24 }, { -0.03, 0 } }, top)),
  ["tile:duel"] = join(disc(0xb4281e), bar(chalk, 0, 0, 0.3, 0.035, 45), bar(chalk, 0, 0, 0.3, 0.035, -45)),
  ["tile:life1"] = join(disc(life), heart(0.22, 0, -0.03)),
  ["tile:life2"] = join(disc(life), heart(0.14, -0.16, -0.02), heart(0.14, 0.16, -0.02)),
  ["tile:life3"] = join(disc(life), heart(0.125, -0.15, -0.12), heart(0.125, 0.15, -0.12),
    heart(0.125, 0, 0.13)),
  ["tile:rosette"] = join(disc(0x3a3430), inlay(paint(0x94783c),
    polar(24, function(angle) return 0.26 + 0.07 * math.cos(8 * angle) end), top)),
  ["tile:site"] = join(disc(0x22303c), inlay(chalk, { { 0, -0.28 }, { 0.2, 0 }, { 0, 0.28 }, { -0.2, 0 } },
    top)),
  ["tile:floo"] = join(disc(0x1c3a28), inlay(paint(0x50f080, { lit = 1.2 }),
    { { 0.03, -0.3 }, { 0.09, -0.08 },
    { 0.19, -0.14 }, { 0.2, 0.12 }, { 0, 0.26 }, { -0.2, 0.12 }, { -0.15, -0.1 }, { -0.08, -0.04 } }, top)),
  ["tile:cemetery"] = join(disc(0x2c2c38), bar(chalk, 0, 0, 0.045, 0.26), bar(chalk, 0, -0.09, 0.17, 0.045)),

  ["tower:plain"] = keep(0x9c947e),
  ["tower:spell"] = join(keep(spell), star),
  ["tower:potion"] = join(keep(potion), flask),
  ["tower:book"] = join(keep(lore), book),
  ["tower:pitch"] = join(keep(0x4c9a3c), craft.ring(craft.gold, { 0, top, -0.1 }, 0.15, 0.035),
    bar(craft.gold, 0, 0.19, 0.03, 0.14)),

  -- One unit long, along Z.
  path = { craft.box(paint(0x857c68), origin, { 0.4, 0.045, 1 }) },
  -- Painted white, to be tinted.
  passage = { craft.ring(paint(0xffffff, { lit = 0.9 }), { 0, 0.1, 0 }, 0.45, 0.035) },
  halo = { craft.lathe(paint(0xffffff, { lit = 1.5 }), origin,
    { { 0.54, 0.1 }, { 0.5, 0.23 }, { 0.41, 0.12 } }, 16) },
  bead = { craft.ball(paint(0xffffff, { lit = 1.5 }), { 0, 0.2, 0 }, 0.085, 6) },
}
for house, colours in pairs(craft.houses) do
  props["tower:" .. house] = join(keep(0), inlay(colours[2], shield, top))
  props["tower:" .. house][2].material = colours[1]
end
return props
