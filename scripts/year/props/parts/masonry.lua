-- Towers, houses and trees for the model castle. Each stands at x and z, and gives a list of shapes.

local craft = require "year.props.parts.craft"
local paint, lathe, box, join = craft.paint, craft.lathe, craft.box, craft.join

local masonry = {
  stone = paint(0xb9ab90, { masonry = true }),
  dark = paint(0x6f7078, { masonry = true }),
  slate = paint(0x40526e, { roughness = 0.5 }),
  tiles = paint(0x8a4630),
}

---A lit, pointed window, on a wall that faces `turn` degrees from the players.
function masonry.window(x, y, z, height, turn, material)
  local half = height * 0.24
  return {
    sheet = {
      { { -half, 0, 0 }, { half, 0, 0 } },
      { { -half, 0.65 * height, 0 }, { half, 0.65 * height, 0 } },
      { { 0, height, 0 }, { 0, height, 0 } },
    },
    at = { x, y, z }, turn = turn, material = material or craft.lamp,
  }
end

function masonry.pennant(x, y, z, cloth)
  return join(craft.rod(craft.gold, { x, y - 0.05, z }, { x, y + 0.26, z }, 0.012),
    craft.sail(cloth, { { x, y + 0.1, z }, { x + 0.14, y + 0.11, z + 0.04 }, { x + 0.3, y + 0.17, z } },
      { { x, y + 0.26, z }, { x + 0.14, y + 0.24, z + 0.02 }, { x + 0.3, y + 0.18, z } }))
end

---A round tower with a corbelled top: under a spire if it has a `roof`, and else embattled.
function masonry.tower(x, z, radius, height, roof, wall)
  wall = wall or masonry.stone
  local top = 1.2 * radius
  local list = { lathe(wall, { x, 0, z }, {
    { 1.22 * radius, 0 }, { radius, 0.2 * height }, { radius, height - 0.16 }, { top, height - 0.08 },
    { top, height }, { 0, height },
  }) }
  if roof then
    list[2] = lathe(roof, { x, height, z }, {
      { 1.12 * top, -0.02 }, { 0.72 * top, 0.6 * radius }, { 0.3 * top, 1.7 * radius }, { 0, 3 * radius },
    })
  else
    for turn = 0, 359, 60 do
      local angle = math.rad(turn)
      local at = { x + 0.88 * top * math.sin(angle), height, z + 0.88 * top * math.cos(angle) }
      list[#list + 1] = box(wall, at, { 0.55 * top, 0.1, 0.25 * top }, turn)
    end
  end
  local storey = 0
  for y = 0.24 * height, height - 0.3, 0.26 do
    storey = storey + 1
    for turn = storey % 2 * 36 - 72, 72, 72 do
      local angle, out = math.rad(turn), radius + 0.006
      list[#list + 1] = masonry.window(x + out * math.sin(angle), y, z + out * math.cos(angle), 0.15, turn)
    end
  end
  return list
end

---A hall with its ridge along x, and a row of windows between buttresses.
function masonry.hall(x, z, width, depth, height, roof, wall)
  roof, wall = roof or masonry.slate, wall or masonry.stone
  local left, right, ridge = x - width / 2, x + width / 2, height + 0.62 * depth
  local front, back = z + depth / 2, z - depth / 2
  local function eave(y, along) return { { left - 0.03, y, along }, { right + 0.03, y, along } } end
  local function gable(at, near, far)
    local rows = { { { at, height, near }, { at, height, far } }, { { at, ridge, z }, { at, ridge, z } } }
    return { sheet = rows, material = wall }
  end
  local list = {
    box(wall, { x, 0, z }, { width, height, depth }),
    { sheet = { eave(height - 0.04, front + 0.05), eave(ridge + 0.02, z), eave(height - 0.04, back - 0.05) },
      material = roof },
    gable(right, front, back), gable(left, back, front),
  }
  local bays = math.max(1, math.floor(width / 0.3))
  for bay = 1, bays do
    local middle = left + (bay - 0.5) * width / bays
    list[#list + 1] = masonry.window(middle, 0.28 * height, front + 0.006, math.min(0.5 * height, 0.32))
    if bay < bays and wall == masonry.stone then
      list[#list + 1] = box(wall, { left + bay * width / bays, 0, front }, { 0.05, 0.8 * height, 0.1 })
    end
  end
  return list
end

---An embattled wall along x.
function masonry.wall(from, to, z, height)
  local list = { box(masonry.stone, { (from + to) / 2, 0, z }, { to - from, height, 0.18 }) }
  for x = from + 0.1, to, 0.26 do
    list[#list + 1] = box(masonry.stone, { x, height, z + 0.05 }, { 0.14, 0.09, 0.08 })
  end
  return list
end

local needles = { paint(0x1f4a30), paint(0x2a5a34), paint(0x183c2c) }
local leaves = { paint(0x4c7a30), paint(0xb0702a), paint(0x6a8a34) }

function masonry.fir(x, z, height)
  local outline = { { 0.05, 0 }, { 0.05, 0.12 }, { 0.3, 0.12 }, { 0.13, 0.42 }, { 0.23, 0.4 }, { 0.07, 0.7 },
    { 0.15, 0.68 }, { 0, 1 } }
  return { { lathe = outline, sides = 6, scale = { height, height, height }, at = { x, 0, z },
    turn = x * 300 % 360, material = needles[math.floor(x * 7 + z * 13) % 3 + 1] } }
end

function masonry.oak(x, z, height)
  local crown = craft.ball(leaves[math.floor(x * 7 + z * 13) % 3 + 1], { x, 0.66 * height, z },
    { 0.42 * height, 0.36 * height, 0.42 * height }, 7)
  crown.jitter = 0.07 * height
  return { craft.rod(craft.wood, { x, 0, z }, { x, 0.5 * height, z }, 0.08 * height, 0.05 * height), crown }
end

return masonry
