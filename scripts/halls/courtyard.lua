-- The lantern courtyard: pavilions and lily ponds under a full moon, at plum blossom time.

local shapes = require "halls.parts.shapes"
local layout = require "halls.parts.layout"
local eastern = require "halls.parts.eastern"
local append, times = shapes.append, layout.times

---@type { files: integer, ranks: integer, border: number, clear: number, river?: number }
local board = ...
local reach_x, reach_z = board.files / 2, board.ranks / 2
local clear_x, clear_z = reach_x + board.clear, reach_z + board.clear

-- A pond lies along each side of the clear floor, and the pavilions stand behind.
local pond_width = 2.6
local half_width, half_depth = clear_x + pond_width + 0.4, clear_z + 2.8
local lamplight, red_light = { 1, 0.5, 0.18 }, { 1, 0.27, 0.1 }

local between = layout.scatter()
local parts, water, floating = {}, {}, {}

local function add_pavilions(turn, distance, half_length, has_gate)
  local place = layout.wall(turn, distance)
  local count = layout.bays(2 * half_length, 8.5)
  local width = 2 * half_length / count
  for i = 1, count do
    local is_gate = has_gate and 2 * i == count + 1
    local eaves = is_gate and 3.7 or 2.9
    local list = eastern.pavilion(width, eaves, 3)
    if is_gate then append(list, eastern.loft(math.max(width - 2.6, 2), eaves)) end
    parts[#parts + 1] = {
      at = place((i - 0.5) * width - half_length, 0), turn = turn, shapes = list,
      lights = {
        { at = { -width / 4, eaves - 1, 0.9 }, colour = times(red_light, 4.5), reach = 6 },
        { at = { width / 4, eaves - 1, 0.9 }, colour = times(red_light, 4.5), reach = 6 },
        { at = { 0, eaves + 3.5, 2 }, colour = { 2.6, 3.6, 5.4 }, reach = 9 },
      },
    }
  end
end

local function add_pond(side)
  local middle = side * (clear_x + 0.3 + pond_width / 2)
  water[#water + 1] = { at = { middle, 0, 0 }, width = pond_width + 0.2, depth = 2 * half_depth }
  local river = board.river or 0
  for _, bank in ipairs { { -clear_z, river - 0.5 }, { river + 0.5, clear_z } } do
    parts[#parts + 1] = {
      at = { side * (clear_x + 0.2), 0, (bank[1] + bank[2]) / 2 }, turn = 90, slender = true,
      shapes = eastern.balustrade(bank[2] - bank[1]),
    }
  end
  local lilies = {}
  for i = 1, math.min(math.floor(5 * clear_z), 120) do
    append(lilies, eastern.lily(between(-1, 1), between(-clear_z, clear_z), between(0.14, 0.3), i % 4 == 0))
  end
  parts[#parts + 1] = { at = { middle, 0, 0 }, slender = true, shapes = lilies }

  -- The board's river runs on, under its border and the heaps of the fallen, and out to the pond.
  if board.river then
    local from, to = reach_x + board.border + 1.65, clear_x + 0.25
    water[#water + 1] = { at = { side * (from + to) / 2, 0, river }, width = to - from, depth = 0.72 }
    local kerbs = {}
    for i, edge in ipairs { -0.42, 0.42 } do
      kerbs[i] = shapes.box(eastern.granite, { 0, 0, edge }, { to - from - 0.02, 0.02, 0.14 })
    end
    kerbs[3] = shapes.box(eastern.granite, { side * (from - to) / 2, 0, 0 }, { 0.16, 0.025, 1 })
    parts[#parts + 1] = { at = { side * (from + to) / 2, 0, river }, slender = true, shapes = kerbs }
  end
end

-- Lanterns on a cord that sags between two points.
local function add_garland(from, to, sag)
  local length = math.sqrt((to[1] - from[1]) ^ 2 + (to[3] - from[3]) ^ 2)
  local cord = shapes.series(math.min(math.ceil(length / 1.45), 40), function(share)
    local function mix(axis) return from[axis] + (to[axis] - from[axis]) * share end
    return { mix(1), mix(2) - sag * 4 * share * (1 - share), mix(3) }
  end)
  local list = {
    { sweep = shapes.round(0.012, 3), along = cord, front = { 0, 1, 0 }, material = eastern.rock },
  }
  local lights = {}
  for i = 2, #cord - 1 do
    if i % 4 == 0 then
      lights[#lights + 1] = {
        at = { cord[i][1], 2.2, cord[i][3] }, colour = times(red_light, 4), reach = 4.5,
      }
    end
    append(list, eastern.lantern(cord[i], i % 2 == 0 and 0.5 or 0.38))
  end
  parts[#parts + 1] = { shapes = list, lights = lights }
end

local function add_tree(x, z)
  local list, twigs = eastern.plum_tree(between)
  local turn = math.atan(-x, -z)
  for i = 1, 5 do
    list[#list + 1] = shapes.rock(eastern.rock, between(-0.3, 0.3), between(-0.5, 0), 0.9 / i ^ 0.5,
      between(0, 360))
  end
  parts[#parts + 1] = { at = { x, 0, z }, turn = math.deg(turn), shapes = list }
  local sin, cos = math.sin(turn), math.cos(turn)
  for i, twig in ipairs(twigs) do
    local tx, ty, tz = x + twig[1] * cos + twig[3] * sin, twig[2], z + twig[3] * cos - twig[1] * sin
    for _ = 1, 4 do
      -- Lamplit from below, and moonlit from above.
      local high, shade = math.min(math.max((ty - 2.8) / 2, 0), 1), between(0.25, 1)
      floating[#floating + 1] = {
        kind = "blossom", size = between(0.12, 0.2),
        colour = times({ 0.55 - 0.1 * high, 0.16 + 0.14 * high, 0.17 + 0.22 * high }, shade),
        at = { tx + between(-0.28, 0.28), ty + between(-0.15, 0.2), tz + between(-0.28, 0.28) },
      }
    end
    if i % 2 == 0 then
      floating[#floating + 1] = {
        kind = "petal", size = 0.04, colour = { 0.6, 0.24, 0.3 },
        at = { tx * between(0.3, 1), math.max(ty, 2), tz * between(0.3, 1) },
      }
    end
  end

  local fallen, petal = {}, { colour = { 0.9, 0.3, 0.38 } }
  for _ = 1, 420 do
    local far, angle = 9 * between(0.1, 1) ^ 1.3, turn + between(-1.3, 1.3)
    local px, pz = x + far * math.sin(angle), z + far * math.cos(angle)
    if math.abs(px) > reach_x + 0.7 or math.abs(pz) > reach_z + 0.7 then
      fallen[#fallen + 1] = {
        lathe = { { 0.036, 0.008 }, { 0, 0.012 } }, sides = 4, scale = { 1, 1, 0.6 }, turn = between(0, 180),
        at = { px, 0, pz }, material = petal,
      }
    end
  end
  parts[#parts + 1] = { slender = true, shapes = fallen }
end

for _, corner in ipairs(layout.corners) do
  parts[#parts + 1] = {
    at = { corner[1] * (reach_x + board.border + 1.15), 0, corner[2] * (reach_z + 0.1) },
    slender = true,
    shapes = eastern.stone_lantern(),
    lights = { { at = { 0, eastern.lamp_height + 0.9, 0 }, colour = times(lamplight, 15), reach = 9 } },
  }
  add_tree(corner[1] * (clear_x - 0.9), corner[2] * (clear_z + 1.1))
end

for _, side in ipairs { -1, 1 } do
  add_pond(side)
  local x, z = side * (reach_x + 1.3), side * (reach_z + 1.7)
  add_garland({ x, 4.2, -half_depth - 1 }, { x, 4.2, half_depth + 1 }, 0.8)
  add_garland({ -half_width - 1, 4.4, z }, { half_width + 1, 4.4, z }, 1)
end

add_pavilions(0, half_depth, half_width, true)
add_pavilions(180, half_depth, half_width, true)
add_pavilions(90, half_width, half_depth)
add_pavilions(270, half_width, half_depth)
parts[#parts + 1] = { at = { half_width + 7, 0, -half_depth - 7 }, turn = 20, shapes = eastern.pagoda(6) }

-- Sky lanterns, let go from beyond the roofs.
for _ = 1, 170 do
  local angle, far = between(0, 2 * math.pi), between(6, 42)
  floating[#floating + 1] = {
    kind = "lantern", size = between(0.55, 0.8),
    colour = times({ 1, between(0.25, 0.4), 0.06 }, between(0.4, 1)),
    at = { (half_width + far) * math.sin(angle), 5 + far * between(0.3, 0.9),
      (half_depth + far) * math.cos(angle) },
  }
end

return {
  floor = {
    width = 2 * half_width + 9, depth = 2 * half_depth + 9, colour = { 0.07, 0.078, 0.085 }, water = water,
  },
  moon = { towards = { -0.5, 0.68, -0.54 }, colour = { 1.3, 1.55, 1.95 } },
  sky = { colour = { 0.028, 0.05, 0.115 }, moon = { -0.5, 0.42, -0.76 }, stars = 0.45, clouds = 0.8,
    hills = 0.27 },
  ambient = { 0.055, 0.07, 0.105 },
  haze = { colour = { 0.012, 0.02, 0.042 }, density = 0.035 },
  -- No roof: the pavilions answer once, and the rest goes up to the sky.
  sound = { decay = 1.1, level = 0.2, brightness = 0.75, diffusion = 0.45, delay = 0.075, wind = 0.45,
    crickets = 1 },
  parts = parts,
  floating = floating,
}
