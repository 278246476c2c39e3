-- The dice and their tray, the pawns' bases, and the dais on which fights are acted out.

local S = require "statues.parts.shapes"
local craft = require "year.props.parts.craft"
local gear = require "year.props.parts.gear"
local kit = require "year.props.parts.kit"
local masonry = require "year.props.parts.masonry"
local paints = require "year.props.parts.paints"
local box, lathe, ring, join, mix = craft.box, craft.lathe, craft.ring, craft.join, paints.mix
local origin = { 0, 0, 0 }

-- A die is one unit across. Its faces are where scene/year/dice.hpp says.
local die = kit.part(S.box(1, 1, 1, 0.1):clip(S.ball(0.74), 0.04), paints.gloss(0xf2e8d0), 0.035)
local pips = { { 5 }, { 1, 9 }, { 1, 5, 9 }, { 1, 3, 7, 9 }, { 1, 3, 5, 7, 9 }, { 1, 3, 4, 6, 7, 9 } }
for number, face in ipairs { { 2, 1 }, { 1, 1 }, { 3, 1 }, { 3, -1 }, { 1, -1 }, { 2, -1 } } do
  local axis, side = face[1], face[2]
  for _, pip in ipairs(pips[number]) do
    local at, size = {}, { 0.105, 0.105, 0.105 }
    at[axis], size[axis] = 0.5 * side, 0.015
    at[axis % 3 + 1], at[(axis + 1) % 3 + 1] = ((pip - 1) % 3 - 1) * 0.26, ((pip - 1) // 3 - 1) * 0.26
    die[#die + 1] = craft.ball(paints.black, at, size, 10)
  end
end

die = craft.model(die)
die.triangles = 2000

local walnut = mix(0x54301a, { roughness = 0.4, grain = "wood" })
local round = { { 0, 0, 0.83 }, { -1.23, 0, 0.83 }, { -1.23, 0, -0.83 }, { 1.23, 0, -0.83 },
  { 1.23, 0, 0.83 }, { 0, 0, 0.83 } }
local function edging(paint, section)
  return { sweep = section, along = round, front = { 0, 1, 0 }, material = paint }
end
local tray = craft.model(
  box(mix(0x5c1820, { grain = "turf", roughness = 1 }), { 0, -0.1, 0 }, { 2.5, 0.1, 1.7 }),
  edging(walnut,
    { { -0.17, -0.45 }, { -0.14, 0.1 }, { -0.11, 0.15 }, { -0.03, 0.15 }, { 0, 0.11 }, { 0, 0 } }),
  edging(paints.brass, { { -0.09, 0.15 }, { -0.07, 0.165 }, { -0.05, 0.15 } }))

local function dais()
  local flags, rune = mix(0x3c404c, { grain = "turf", roughness = 0.5 }), paints.light(0x80b0ff, 1.6)
  local list = join(
    lathe(flags, origin, { { 2.32, 0 }, { 1.9, 0 }, { 1.5, 0 }, { 1.1, 0 }, { 0.6, 0 }, { 0, 0 } }, 40),
    lathe(masonry.dark, origin, { { 0, -1 }, { 1.5, -0.6 }, { 2.3, -0.34 }, { 2.5, -0.2 }, { 2.42, -0.16 },
      { 2.42, -0.05 }, { 2.3, -0.05 } }, 40),
    lathe(paints.brass, origin, { { 2.38, -0.05 }, { 2.38, 0.02 }, { 2.3, 0.02 }, { 2.3, 0 } }, 40),
    ring(paints.brass, origin, 1.95, 0.012, 0, 40),
    craft.relief(paints.brass,
      craft.polar(16, function(angle)
        return 0.36 + 0.2 * math.cos(8 * angle)
      end),
      0.004, 0.008))
  for sign = 0, 35 do
    list = join(list,
      craft.moved({ box(rune, { 0, 0, 2.12 }, { 0.018, 0.006, 0.17 }),
        box(rune, { 0.025, 0, 2.1 + sign % 2 * 0.05 }, { 0.016, 0.006, 0.1 }, 40 + sign % 3 * 45) }, 0, 0, 0,
        sign * 10))
  end
  for course, out in ipairs { 0.62, 1.06, 1.5, 1.93 } do
    local count = 4 + 5 * course
    for stone = 1, count do
      local function arc(radius)
        return craft.series(3, function(share)
          local angle = 2 * math.pi * (stone + 0.3 * course) / count
            + share * (2 * math.pi / count - 0.025 / radius)
          return { radius * math.sin(angle), 0.004, radius * math.cos(angle) }
        end)
      end
      local shade = 0x565a66 + 0x030303 * math.floor(4 * kit.chance(stone + 30 * course))
      list[#list + 1] = { sheet = { arc(out), arc(math.max(out - 0.415, 0.02)) },
        material = mix(shade, { grain = "turf", roughness = 0.5 }) }
    end
  end
  -- Beacons stand behind the fighters.
  for _, bearing in ipairs { -56, -17, 17, 56 } do
    local top = math.abs(bearing) < 30 and 1.05 or 0.6
    local pier = lathe(masonry.dark, { 0, 0, -2.15 }, { { 0.17, 0 }, { 0.17, 0.12 }, { 0.11, 0.18 },
      { 0.1, top - 0.14 }, { 0.17, top - 0.05 }, { 0.17, top }, { 0, top } }, 8)
    list = join(list, craft.moved({ pier }, 0, 0, 0, bearing),
      gear.fire(paints.light(0xff7818, 3), 0.36, bearing):at(0, top - 0.02, -2.15):turn(0, bearing))
  end
  list = craft.model(list)
  list.triangles = 2400
  return list
end

local function house_cup()
  local cup = kit.group(gear.cup(paints.gold, paints.gold):scale(4.6):at(0, 0.62, 0),
    kit.part(S.cylinder(0.42, 0, 0.08):add(S.cylinder(0.33, 0, 0.3), 0.03), paints.gloss(0x38200f), 0.02))
  for turn, house in ipairs { "gryffindor", "hufflepuff", "ravenclaw", "slytherin" } do
    cup = kit.group(cup,
      kit.part(S.ball(0.055, 0.07, 0.03):at(0, 1.14, 0.262):turn(0, 32 * turn - 80), paints.houses[house][1],
        0.01))
  end
  return kit.model(cup, { triangles = 6000 })
end

return {
  house_cup = house_cup(), die = die, tray = tray, dais = dais(),
  base = craft.model(
    lathe(paints.dye, origin, { { 0, 0 }, { 0.33, 0 }, { 0.335, 0.025 }, { 0.31, 0.055 }, { 0.26, 0.055 } },
      24),
    lathe(mix(0x5c5a54, { grain = "cobbles" }), origin, { { 0.26, 0.055 }, { 0, 0.055 } }, 24)),
  ward = craft.model(
    craft.series(2, function(share)
      return ring(paints.light(0x80c8ff, 2.5), { 0, 0, -0.15 * share * share }, 0.15 + 0.35 * share, 0.011,
        90, 28)
    end)),
}
