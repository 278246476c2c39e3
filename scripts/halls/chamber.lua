-- The chamber: a vaulted hall at night, with the moon in its west windows.

local shapes = require "halls.parts.shapes"
local layout = require "halls.parts.layout"
local gothic = require "halls.parts.gothic"
local append = shapes.append

---@type { files: integer, ranks: integer, border: number, clear: number }
local board = ...
local reach_x, reach_z = board.files / 2, board.ranks / 2

-- The walls stand this far from the middle; their pillars stay off the clear floor.
local half_width, half_depth = reach_x + board.clear + 2.2, reach_z + board.clear + 5
local bays_across, bays_along = layout.bays(2 * half_width, 6.6), layout.bays(2 * half_depth, 5.4)
local spring, rise = 9.5, 7.5

local to_moon = { -0.62, 0.68, -0.39 }
local firelight = { 1, 0.45, 0.14 }
local moonlit_glass = { colour = { 0.3, 0.52, 1 }, glow = 0.95 }
local dim_glass = { colour = { 0.25, 0.4, 0.9 }, glow = 0.3 }
local crimson, azure = { 0.3, 0.02, 0.025 }, { 0.025, 0.06, 0.25 }

local parts, shafts = {}, {}
local between = layout.scatter()

local function add_bay(at, turn, width, glass, is_middle_of_end)
  local list = gothic.wall(width, spring + rise)
  if is_middle_of_end then
    local door = { x = 0, width = width - 2.6, sill = 4.2, spring = 7, rise = 2.6 }
    append(list, gothic.window(door, 4, glass))
    append(list, gothic.rose(0, 12.6, 2.3, 12, glass))
  else
    local opening = { x = 0, width = math.min(width - 2.3, 3), sill = 4, spring = 9.4, rise = 2.6 }
    append(list, gothic.window(opening, 2, glass))
  end
  local spill = { glass.glow * 3, glass.glow * 4.5, glass.glow * 7.5 }
  parts[#parts + 1] = {
    at = at, turn = turn, facing = { 0, 0, 1 }, shapes = list,
    lights = { { at = { 0, 8.5, 2.2 }, colour = spill, reach = 14 } },
  }
end

local function add_pillar(at, turn, cloth)
  local part = { at = at, turn = turn, facing = { 0, 0, 1 }, shapes = gothic.pillar(spring) }
  if cloth then
    append(part.shapes, gothic.banner(cloth, { 0, 8.2, 1 }, 1.3, 4.2))
    append(part.shapes, gothic.cresset { 0, 2.7, 1.3 })
    part.fires = { { at = { 0, 2.7, 1.3 }, size = 0.36 } }
    part.lights = { { at = { 0, 3.1, 1.9 }, colour = layout.times(firelight, 3.6), reach = 6.5 } }
  end
  parts[#parts + 1] = part
end

-- One of the four walls: `turn` takes its own +Z to face the board, `distance` away.
local function add_wall(turn, distance, half_length, bays, glass, is_end)
  local place = layout.wall(turn, distance)
  local width = 2 * half_length / bays
  for i = 1, bays do
    add_bay(place((i - 0.5) * width - half_length, 0), turn, width, glass, is_end and 2 * i == bays + 1)
  end
  for i = 0, bays - 1 do
    local at = place(i * width - half_length, 0.45)
    add_pillar(at, turn, i > 0 and (at[3] > 0 and crimson or azure) or nil)
  end
end

local function add_rubble(x, z, spread, count, largest)
  local list = {}
  for i = 1, count do
    local far = spread * math.sqrt((i - 1) / count)
    local angle = between(0, 2 * math.pi)
    local size = largest * between(0.6, 1) / i ^ 0.6
    local turn = between(0, 360)
    list[i] = shapes.rock(gothic.weathered, far * math.cos(angle), far * math.sin(angle), size, turn)
  end
  parts[#parts + 1] = { at = { x, 0, z }, slender = true, shapes = list }
end

local function add_candles(x, z)
  local part = { at = { x, 0, z }, slender = true, shapes = {}, fires = {} }
  for i = 1, 5 do
    local far, height = 0.13 * math.sqrt(i * 2 - 1), between(0.14, 0.5)
    local at = { far * math.cos(i * 2.4), height + 0.02, far * math.sin(i * 2.4) }
    part.shapes[i] = gothic.candle(at[1], at[3], height)
    part.fires[i] = { at = at, size = 0.075 }
  end
  part.lights = { { at = { 0, 0.9, 0 }, colour = layout.times(firelight, 2.6), reach = 3.5 } }
  parts[#parts + 1] = part
end

for _, corner in ipairs(layout.corners) do
  local coals = gothic.brazier_height
  parts[#parts + 1] = {
    at = { corner[1] * (reach_x + board.border + 1.15), 0, corner[2] * (reach_z + 0.1) },
    slender = true,
    shapes = gothic.brazier(),
    fires = { { at = { 0, coals, 0 }, size = 0.68 } },
    lights = { { at = { 0, coals + 0.95, 0 }, colour = layout.times(firelight, 19), reach = 8.5 } },
  }
end

for _, corner in ipairs(layout.corners) do
  local x, z = corner[1] * (reach_x + board.clear), corner[2] * (reach_z + board.clear)
  add_rubble(x + corner[1] * 0.9, z * between(0.5, 0.7), 0.45, 9, 0.5)
  add_rubble(x * between(0.5, 0.9), z + corner[2] * 2.2, 1.4, 16, 1.1)
  add_candles(x + corner[1] * 0.55, z * 0.86)
end

add_wall(0, half_depth, half_width, bays_across, moonlit_glass, true)
add_wall(90, half_width, half_depth, bays_along, moonlit_glass)
add_wall(180, half_depth, half_width, bays_across, dim_glass, true)
add_wall(270, half_width, half_depth, bays_along, dim_glass)

local bay = 2 * half_depth / bays_along
local vault = gothic.vault(2 * half_width, bay, rise)
for i = 1, bays_along do
  local z = (i - 0.5) * bay - half_depth
  parts[#parts + 1] = { at = { 0, spring, z }, facing = { 0, -1, 0 }, shapes = vault }
  for height = 5.6, 10.8, 2.5 do
    shafts[#shafts + 1] = { from = { -half_width, height, z }, width = 2.1, strength = between(0.6, 1.2) }
  end
end

return {
  floor = { width = 2 * half_width + 2, depth = 2 * half_depth + 2, colour = { 0.075, 0.071, 0.066 } },
  moon = { towards = to_moon, colour = { 1.25, 1.55, 2.05 }, shafts = shafts },
  ambient = { 0.04, 0.055, 0.085 },
  haze = { colour = { 0.009, 0.016, 0.032 }, density = 0.08 },
  sound = { decay = 2.8, level = 0.3, brightness = 0.55, diffusion = 0.95, delay = 0.03, wind = 1 },
  parts = parts,
}
