-- The squares, and the signs on them: each kind differs by its sign as well as its colour.

local craft = require "year.props.parts.craft"
local paints = require "year.props.parts.paints"
local paint, polar, join, moved = paints.mix, craft.polar, craft.join, craft.moved
local origin, top = { 0, 0, 0 }, 0.095
local rim, chalk, ink = paint(0x9a8f78, { grain = "turf" }), paint(0xead9ac, { roughness = 0.45 }), paint(
  0x3a2c1c)

local function inlay(material, outline, y) return craft.relief(material, outline, y, 0.018) end
local function enamel(hex) return paint(hex, { roughness = 0.4, grain = "turf" }) end

-- Enamel in a brass bezel, on a round of stone.
local function disc(hex)
  return {
    craft.lathe(rim, origin, { { 0.44, 0 }, { 0.42, 0.075 }, { 0.38, 0.085 } }, 18),
    craft.lathe(paints.brass, origin, { { 0.385, 0.08 }, { 0.365, 0.11 }, { 0.34, 0.095 } }, 18),
    craft.lathe(enamel(hex), origin, { { 0.345, top }, { 0.27, top }, { 0, top } }, 18),
  }
end

-- A tower's square has a turret at each corner.
local function keep(hex)
  local stone = paint(0xa89a80, { grain = "masonry" })
  local list = {
    craft.box(stone, origin, { 0.88, 0.08, 0.88 }), craft.box(enamel(hex), origin, { 0.72, top, 0.72 }),
    craft.box(paints.brass, origin, { 0.77, 0.088, 0.77 }),
  }
  for corner = 0, 3 do
    local at = { corner % 2 * 0.78 - 0.39, 0, corner // 2 * 0.78 - 0.39 }
    list[#list + 1] = craft.lathe(stone, at, { { 0.09, 0 }, { 0.075, 0.15 }, { 0.095, 0.17 }, { 0.095, 0.22 },
      { 0.06, 0.22 }, { 0.06, 0.18 }, { 0, 0.18 } }, 6)
  end
  return list
end

local function bar(material, x, z, width, depth, turn)
  local shape = inlay(material,
    { { -width, -depth }, { width, -depth }, { width, depth }, { -width, depth } }, top)
  shape.at, shape.turn = { x, top, z }, turn
  return shape
end

local function heart(size, x, z)
  return moved({
    inlay(chalk,
      craft.series(15, function(share)
        local t = 2 * math.pi * share * 15 / 16
        local rise = 0.81 * math.cos(t) - 0.31 * math.cos(2 * t) - 0.13 * math.cos(3 * t)
        return { size * math.sin(t) ^ 3, -size * rise }
      end),
      top),
  }, x, 0, z)
end

local star = inlay(chalk, polar(10, function(angle) return 0.21 + 0.09 * math.cos(5 * angle) end), top)
local flask = inlay(chalk, { { -0.06, -0.27 }, { 0.06, -0.27 }, { 0.06, -0.07 }, { 0.22, 0.17 },
  { 0.17, 0.24 }, { -0.17, 0.24 }, { -0.22, 0.17 }, { -0.06, -0.07 } }, top)
local book = { bar(chalk, -0.125, 0, 0.105, 0.17, -6), bar(chalk, 0.125, 0, 0.105, 0.17, 6) }
local shield = { { -0.2, -0.22 }, { 0.2, -0.22 }, { 0.2, 0.05 }, { 0, 0.27 }, { -0.2, 0.05 } }
local spell, potion, lore, life = 0x543890, 0x1c7054, 0x7c4a24, 0xb04868

local props = {
  ["tile:plain"] = disc(0x847c68),
  ["tile:start"] = join(disc(0xd8c898),
    inlay(ink, { { -0.2, -0.22 }, { 0.28, 0 }, { -0.2, 0.22 }, { -0.1, 0 } }, top)),
  ["tile:inn"] = join(disc(0xd8c898), inlay(ink, polar(12, function() return 0.19 end), top),
    bar(ink, 0, -0.17, 0.22, 0.035)),
  ["tile:spell"] = join(disc(spell), star), ["tile:potion"] = join(disc(potion), flask),
  ["tile:book"] = join(disc(lore), book),
  ["tile:action"] = join(disc(0xc8942c), bar(ink, 0, -0.08, 0.05, 0.17), bar(ink, 0, 0.2, 0.05, 0.05)),
  ["tile:event"] = join(disc(0x285c9c),
    inlay(chalk,
      { { -0.18, -0.24 }, { 0.18, -0.24 }, { 0.03, 0 }, { 0.18, 0.24 }, { -0.18, 0.24 }, { -0.03, 0 } },
      top)),
  ["tile:duel"] = join(disc(0x94241c), bar(chalk, 0, 0, 0.3, 0.035, 45), bar(chalk, 0, 0, 0.3, 0.035, -45)),
  ["tile:life1"] = join(disc(life), heart(0.22, 0, -0.03)),
  ["tile:life2"] = join(disc(life), heart(0.14, -0.16, -0.02), heart(0.14, 0.16, -0.02)),
  ["tile:life3"] = join(disc(life), heart(0.125, -0.15, -0.12), heart(0.125, 0.15, -0.12),
    heart(0.125, 0, 0.13)),
  ["tile:rosette"] = join(disc(0x3a3430),
    inlay(paint(0x94783c), polar(24, function(angle) return 0.26 + 0.07 * math.cos(8 * angle) end), top)),
  ["tile:site"] = join(disc(0x22303c),
    inlay(chalk, { { 0, -0.28 }, { 0.2, 0 }, { 0, 0.28 }, { -0.2, 0 } }, top)),
  ["tile:floo"] = join(disc(0x1c3a28),
    inlay(paint(0x50f080, { lit = 1.2 }), { { 0.03, -0.3 }, { 0.09, -0.08 }, { 0.19, -0.14 }, { 0.2, 0.12 },
      { 0, 0.26 }, { -0.2, 0.12 }, { -0.15, -0.1 }, { -0.08, -0.04 } }, top)),
  ["tile:cemetery"] = join(disc(0x2c2c38), bar(chalk, 0, 0, 0.045, 0.26), bar(chalk, 0, -0.09, 0.17, 0.045)),
  ["tower:plain"] = keep(0x847c68), ["tower:spell"] = join(keep(spell), star),
  ["tower:potion"] = join(keep(potion), flask), ["tower:book"] = join(keep(lore), book),
  ["tower:pitch"] = join(keep(0x4c9a3c), craft.ring(paints.gold, { 0, top, -0.1 }, 0.15, 0.035),
    bar(paints.gold, 0, 0.19, 0.03, 0.14)),
}
-- One unit long, along Z.
props.path = { craft.box(paint(0x968a70, { grain = "cobbles" }), origin, { 0.36, 0.04, 1 }) }
-- Painted white, to be tinted.
local white = paints.light(0xffffff, 1.5)
props.passage = { craft.ring(paints.light(0xffffff, 0.7), { 0, 0.08, 0 }, 0.44, 0.028, 0, 20) }
-- In dashes, so that it is not taken for a pawn's base.
local function dash(share)
  local function arc(radius, y)
    return craft.series(3, function(along)
      local angle = 2 * math.pi * (7 * share + 0.72 * along) / 8
      return { radius * math.sin(angle), y, radius * math.cos(angle) }
    end)
  end
  return { sheet = { arc(0.55, 0.1), arc(0.5, 0.23), arc(0.41, 0.13) }, material = white }
end
props.halo = craft.series(7, dash)
props.bead = { craft.ball(white, { 0, 0.2, 0 }, 0.075, 8) }
for house, colours in pairs(paints.houses) do
  props["tower:" .. house] = join(keep(0), inlay(colours[2], shield, top))
  props["tower:" .. house][2].material = colours[1]
end
for name, shapes in pairs(props) do props[name] = craft.model(shapes) end
return props
