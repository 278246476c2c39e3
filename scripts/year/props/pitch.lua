-- The Quidditch board, about its own middle, and its balls.

local S = require "statues.parts.shapes"
local craft = require "year.props.parts.craft"
local kit = require "year.props.parts.kit"
local masonry = require "year.props.parts.masonry"
local paints = require "year.props.parts.paints"
local box, lathe, rod, join = craft.box, craft.lathe, craft.rod, craft.join
local moved, mix, part = craft.moved, paints.mix, kit.part
local gold, timber = paints.gold, mix(0x7c5c38, { grain = "wood" })
local houses = { paints.houses.gryffindor, paints.houses.hufflepuff, paints.houses.ravenclaw,
  paints.houses.slytherin }

---A place on the Seekers' lap, or so far outside it. The lap starts in front, and runs to the right.
local function on_lap(degrees, out, y)
  return { (7.05 + out) * math.sin(math.rad(degrees)), y, (4.05 + out) * math.cos(math.rad(degrees)) }
end

---Runs round the lap, through a section of { out, y }.
local function band(paint, section, from, to)
  local rows = {}
  from, to = from or 0, to or 360
  for i, point in ipairs(section) do
    rows[i] = craft.series(math.ceil((to - from) / 6), function(share)
      return on_lap(from + share * (to - from), point[1], point[2])
    end)
  end
  return { sheet = rows, material = paint }
end

local function field()
  local list = join(
    band(mix(0x4c2a16, { roughness = 0.35, grain = "wood" }),
      { { 1, -0.55 }, { 1, -0.42 }, { 0.88, -0.32 }, { 0.88, 0 }, { 0.82, 0.04 }, { 0.6, 0.04 } }),
    band(paints.brass, { { 0.62, 0.04 }, { 0.59, 0.06 }, { 0.55, 0 } }),
    band(mix(0x6c5838), { { 0.56, 0 }, { -0.5, 0 } }),
    band(paints.ivory, { { -0.48, 0.004 }, { -0.53, 0.004 } }),
    band(mix(0x365e2c, { grain = "turf" }), { { -0.5, 0 }, { -1.3, 0 }, { -4.05, 0 } }),
    craft.ring(paints.ivory, { 0, 0.094, 0 }, 1.2, 0.018, 0, 36))
  for x = -5, 5 do
    local half = math.abs(x) > 3 and 1 or 2
    for z = -half, half do
      local shooting = math.abs(x) == 4 or math.abs(x) == 3 and math.abs(z) == 2
      local hex = math.abs(x) == 5 and 0xb8a070 or shooting and 0x9cb070 or (x + z) % 2 == 0 and 0x4a7038
        or 0x3e6030
      list = join(list,
        lathe(mix(hex, { grain = "turf", roughness = 1 }), { x, 0, z },
          { { 0.495, 0 }, { 0.47, 0.1 }, { 0, 0.1 } }, 4))
      if math.abs(x) == 5 then
        local height = z == 0 and 1.5 or 1.15
        local hoop = craft.ring(gold, { 1.16 * x, height, z }, 0.27, 0.03, 90, 24)
        hoop.turn = -12 * x
        list = join(list, hoop,
          lathe(gold, { 1.16 * x, 0, z }, { { 0.15, 0 }, { 0.12, 0.06 }, { 0.045, 0.16 },
            { 0.025, height - 0.36 }, { 0.05, height - 0.3 }, { 0, height - 0.26 } }))
      end
    end
  end
  for square = 0, 23 do
    list = join(list,
      lathe(square == 0 and gold or mix(square % 2 == 0 and 0xd8cca8 or 0xa88c54), on_lap(15 * square, 0, 0),
        { { 0.3, 0 }, { 0.28, 0.04 }, { 0, 0.04 } }, 16))
  end
  for check = 0, 15 do
    list = join(list,
      box(check % 2 == check // 8 and paints.ivory or paints.black,
        { check // 8 * 0.13 - 0.5, 0, 3.6 + check % 8 * 0.13 }, { 0.13, 0.012, 0.13 }))
  end
  return list
end

local function spectator(at, colours, number)
  local skin = mix(({ 0xe9b992, 0xb07c54, 0xf0cfb0, 0x8c5c3c })[number % 4 + 1])
  return join(
    lathe(colours[number % 3 == 0 and 2 or 1], at, { { 0.07, 0 }, { 0.062, 0.15 }, { 0, 0.19 } }, 5),
    craft.fine(craft.ball(skin, { at[1], at[2] + 0.22, at[3] }, 0.045, 5)),
    number % 2 == 0 and lathe(paints.black, { at[1], at[2] + 0.245, at[3] },
      { { 0.07, 0 }, { 0.03, 0.02 }, { 0, 0.13 } }, 5) or {})
end

local function stand(colours)
  local list = {}
  for check = 0, 19 do
    local side = check % 4
    list[#list + 1] = box(colours[(check // 4 + side + side // 2) % 2 + 1],
      { side % 2 * 0.32 - 0.16, 0.38 * (check // 4) - 0.55, side // 2 * 0.32 - 0.16 }, { 0.32, 0.38, 0.32 })
  end
  for corner = 0, 3 do
    local x, z = corner % 2 * 0.66 - 0.33, corner // 2 * 0.66 - 0.33
    list = join(list, rod(timber, { x, -0.55, z }, { x, 1.9, z }, 0.028),
      spectator({ 0.16 * corner - 0.24, 1.4, 0.22 }, colours, corner))
  end
  return join(list, box(timber, { 0, 1.33, 0 }, { 0.78, 0.12, 0.78 }),
    lathe(colours[2], { 0, 1.8, 0 }, { { 0.42, 0 }, { 0.42, 0.1 } }, 4),
    lathe(colours[1], { 0, 1.9, 0 }, { { 0.43, 0 }, { 0.16, 0.25 }, { 0, 0.75 } }, 4),
    masonry.pennant(0, 2.62, 0, colours[2]))
end

-- The crowd sits round the far side, where it hides nothing.
local function stands()
  local list = {
    band(timber, { { 1.9, -0.55 }, { 1.9, 0.75 }, { 1.82, 0.75 }, { 1.82, 0.5 }, { 1.5, 0.5 }, { 1.5, 0.32 },
      { 1.2, 0.32 }, { 1.2, 0.14 }, { 0.85, 0.14 }, { 0.85, 0 } }, 96, 264),
  }
  for block = 0, 7 do
    local at = on_lap(96 + block * 24, 1.5, 0)
    list = join(list, moved(stand(houses[block % 4 + 1]), at[1], 0, at[3], block * 24 - 84))
    for seat = 0, block < 7 and 26 or -1 do
      local tier = seat % 3
      list = join(list,
        spectator(
          on_lap(100 + block * 24 + seat * 0.6 + 0.3 * kit.chance(seat + block), 1.03 + 0.31 * tier,
            0.14 + 0.18 * tier),
          houses[(block + seat // 14) % 4 + 1], seat * 7 // 3 + block))
    end
  end
  return list
end

local wing = part(
  kit.many(6, function(share)
    return S.ball(0.19 - 0.09 * share, 0.022, 0.009):at(0.19 - 0.09 * share, 0, 0):turn(0, 0, 32 - 42 * share)
  end):at(0.07, 0.03, 0),
  paints.light(0xf0f0f8, 0.8), 0.005)
local dimples = S.ball(0.11):at(0, 0, 0.265):ring(3):add(S.ball(0.11):at(0, 0.265, 0))

return {
  pitch = craft.model(field(), stands()),
  quaffle = kit.model(
    part(S.ball(0.19):carve(dimples, 0.02):emboss(S.band(0.09, 0.1), -0.008), paints.light(0xe04020, 0.6),
      0.009),
    { triangles = 1600 }),
  bludger = kit.model(
    part(
      S.ball(0.15):emboss(S.band(-0.025, 0.025), 0.012):add(S.ball(0.018):at(0, 0, 0.16):ring(10)):turn(30),
      paints.metal(0x44444e), 0.009),
    { triangles = 1600 }),
  snitch = kit.model(
    part(S.ball(0.1):flutes { count = 8, depth = 0.006 }:twist(400),
      paints.mix(0xffc840, { metal = true, roughness = 0.3, lit = 0.6 }), 0.006),
    {
      triangles = 2400,
      limbs = { wing:hinged({ 0.07, 0.03, 0 }, nil, { 0, 0, 35 }, 40),
        wing:flip():hinged({ -0.07, 0.03, 0 }, nil, { 0, 0, -35 }, 40) },
    }),
}
