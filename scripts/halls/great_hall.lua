-- The great hall: laid for a feast under floating candles, with the night sky for a roof.

local shapes = require "halls.parts.shapes"
local layout = require "halls.parts.layout"
local gothic = require "halls.parts.gothic"
local feast = require "halls.parts.feast"
local append, times = shapes.append, layout.times

---@type { files: integer, ranks: integer, border: number, clear: number }
local board = ...
local reach_x, reach_z = board.files / 2, board.ranks / 2
local clear_x, clear_z = reach_x + board.clear, reach_z + board.clear

-- The tables stand between the clear floor and the walls.
local half_width, half_depth = clear_x + 3, clear_z + 3.6
local wall_height = 6.4
local candlelight, firelight = { 1, 0.58, 0.24 }, { 1, 0.42, 0.12 }
local cloths = { { 0.24, 0.012, 0.02 }, { 0.02, 0.05, 0.26 }, { 0.015, 0.14, 0.06 }, { 0.09, 0.015, 0.13 } }

local between = layout.scatter()
local parts, floating = {}, {}

local function add_bay(at, turn, width, has_hearth)
  local part = {
    at = at, turn = turn, facing = { 0, 0, 1 },
    lights = { { at = { 0, 3.4, 2.3 }, colour = times(candlelight, 4.5), reach = 8 } },
  }
  if has_hearth then
    part.shapes, part.fires = feast.hearth(width, wall_height), {}
    for i = -1, 1 do
      part.fires[i + 2] = { at = { 0.55 * i, 0.3, 0.7 }, size = i == 0 and 1.05 or 0.75 }
    end
    part.lights[2] = { at = { 0, 1.1, 1.7 }, colour = times(firelight, 5), reach = 7 }
  else
    part.shapes = feast.arcade(width, wall_height)
  end
  parts[#parts + 1] = part
end

local function add_wall(turn, distance, half_length, is_end)
  local place = layout.wall(turn, distance)
  local bays = layout.bays(2 * half_length, 5)
  local width = 2 * half_length / bays
  for i = 1, bays do
    add_bay(place((i - 0.5) * width - half_length, 0), turn, width, is_end and 2 * i == bays + 1)
    local pillar = feast.pillar(wall_height)
    if i > 1 then append(pillar, gothic.banner(cloths[i % #cloths + 1], { 0, 5.4, 0.62 }, 1, 3.2)) end
    parts[#parts + 1] = {
      at = place((i - 1) * width - half_length, 0.2), turn = turn, facing = { 0, 0, 1 }, shapes = pillar,
    }
  end
end

local function add_tables(turn, distance, half_length, leaves_gap)
  local place = layout.wall(turn, distance + 0.95)
  local count = layout.bays(2 * half_length, 5.2)
  local length = 2 * half_length / count
  for i = 1, count do
    if not (leaves_gap and 2 * i == count + 1) then
      parts[#parts + 1] = {
        at = place((i - 0.5) * length - half_length, 0), turn = turn, slender = true,
        shapes = feast.table(length - 0.4, cloths[turn // 90 + 1]),
        lights = { { at = { 0, 2.3, 0.6 }, colour = times(candlelight, 3), reach = 6 } },
      }
    end
  end
end

for _, corner in ipairs(layout.corners) do
  local list, wicks = feast.candelabrum()
  local fires = {}
  for i, wick in ipairs(wicks) do
    fires[i] = { at = wick, size = 0.1 }
  end
  parts[#parts + 1] = {
    at = { corner[1] * (reach_x + board.border + 1.15), 0, corner[2] * (reach_z + 0.1) },
    slender = true, shapes = list, fires = fires,
    lights = { { at = { 0, 2.5, 0 }, colour = times(candlelight, 12), reach = 8.5 } },
  }
end

for quarter = 0, 3 do
  local turn, is_end = 90 * quarter, quarter % 2 == 0
  local near, along = is_end and clear_z or clear_x, is_end and clear_x or clear_z
  add_wall(turn, is_end and half_depth or half_width, is_end and half_width or half_depth, is_end)
  add_tables(turn, near, along, is_end)
  parts[#parts + 1] = {
    at = layout.wall(turn, near - 0.7)(0, 0), turn = turn, slender = true,
    shapes = feast.carpet(2 * along - (is_end and 0.2 or 2.6), 1.2, { 0.1, 0.006, 0.012 }),
  }
end

local bays = layout.bays(2 * half_depth, 5)
local truss = feast.truss(2 * half_width, 7)
for i = 1, bays - 1 do
  local z = (2 * i / bays - 1) * half_depth
  parts[#parts + 1] = { at = { 0, wall_height, z }, facing = { 0, -1, 0 }, shapes = truss }
end

-- They hang lowest by the walls, and leave room over the board for the highest leap.
for _ = 1, math.min(math.floor(2.5 * half_width * half_depth), 2500) do
  local x, z = between(1 - half_width, half_width - 1), between(1 - half_depth, half_depth - 1)
  local outside = math.max(math.abs(x) - reach_x, math.abs(z) - reach_z, 0)
  local lowest = math.max(4.2 - 0.55 * outside, 2.4)
  floating[#floating + 1] = {
    kind = "candle", at = { x, lowest + 5 * between(0, 1) ^ 2, z }, size = between(0.36, 0.48),
    colour = { 1, 0.74, 0.42 },
  }
end

return {
  floor = { width = 2 * half_width + 2, depth = 2 * half_depth + 2, colour = { 0.058, 0.052, 0.048 } },
  -- Here it is the candles that throw the shadows.
  moon = { towards = { -0.42, 0.84, -0.34 }, colour = { 1.6, 1.38, 1.12 } },
  sky = { colour = { 0.016, 0.032, 0.11 }, moon = { -0.62, 0.45, -0.64 }, stars = 1, clouds = 0.45,
    hills = 0.07 },
  ambient = { 0.06, 0.065, 0.1 },
  haze = { colour = { 0.012, 0.014, 0.034 }, density = 0.035 },
  -- Longer than the chamber, and warmer for its tables and hangings.
  sound = { decay = 3.8, level = 0.26, brightness = 0.35, diffusion = 0.85, delay = 0.055, wind = 0.6 },
  parts = parts,
  floating = floating,
}
