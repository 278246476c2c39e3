-- Helpers that make the lathes, sweeps and sheets of a hall.

local shapes = {}

---@alias Point number[] x, y and z
---@alias Material { colour: number[], roughness?: number, metal?: boolean, masonry?: boolean, glow?: number,
---  lit?: number }

---Adds everything in `more` to `list`.
---@param list table[]
---@param more table[]
---@return table[] list
function shapes.append(list, more)
  return table.move(more, 1, #more, #list + 1, list)
end

---The values of `make` for `steps + 1` shares from 0 to 1.
---@param steps integer
---@param make fun(share: number): any
function shapes.series(steps, make)
  local list = {}
  for i = 0, steps do
    list[i + 1] = make(i / steps)
  end
  return list
end

---A box that stands on `at`, with its top edges chamfered.
---@param material Material
---@param at Point
---@param size Point
function shapes.box(material, at, size)
  local chamfer = math.min(0.04, size[2] / 4)
  local inset = chamfer / math.max(size[1], size[3])
  return {
    lathe = { { 0.5, 0 }, { 0.5, 1 - chamfer / size[2] }, { 0.5 - inset, 1 }, { 0, 1 } },
    sides = 4, scale = size, at = at, material = material,
  }
end

---A broken stone, lying on the floor.
---@param material Material
---@param x number
---@param z number
---@param size number
---@param turn number degrees
function shapes.rock(material, x, z, size, turn)
  return {
    lathe = { { 0.36, -0.2 }, { 0.46, 0.2 }, { 0.33, 0.55 }, { 0, 0.62 } },
    sides = 5, scale = { size * 1.3, size, size * 0.9 }, jitter = size * 0.13,
    at = { x, 0, z }, turn = turn, tilt = turn % 24 - 12, material = material,
  }
end

---The section of a round bar, for a sweep.
---@param radius number
---@param sides integer
function shapes.round(radius, sides)
  return shapes.series(sides, function(share)
    local angle = 2 * math.pi * share
    return { -radius * math.sin(angle), -radius * math.cos(angle) }
  end)
end

---The section of a rib that stands `depth` proud of a wall.
---@param width number
---@param depth number
function shapes.rib(width, depth)
  local half = width / 2
  return { { -half, 0 }, { -half, depth * 0.55 }, { 0, depth }, { half, depth * 0.55 }, { half, 0 } }
end

---A circle in the XY plane, clockwise.
---@param x number
---@param y number
---@param radius number
---@param steps integer
function shapes.circle(x, y, radius, steps)
  return shapes.series(steps, function(share)
    local angle = 2 * math.pi * share
    return { x + radius * math.sin(angle), y + radius * math.cos(angle), 0 }
  end)
end

---Half a pointed arch: how far in, and how far up, it has come at `share`, each from 0 to 1.
---@param share number
---@return number inwards, number upwards
function shapes.pointed(share)
  local angle = share * math.pi / 3
  return 2 * (1 - math.cos(angle)), math.sin(angle) / math.sin(math.pi / 3)
end

---@class Opening
---@field x number its middle
---@field width number
---@field sill number
---@field spring number where the arch begins
---@field rise number

---The outline of a pointed opening in the XY plane: up its left side and down its right.
---@param opening Opening
---@param steps integer for each half of the arch
function shapes.arch(opening, steps)
  local half = opening.width / 2
  local path = { { opening.x - half, opening.sill, 0 } }
  for i = -steps, steps do
    local inwards, upwards = shapes.pointed(1 - math.abs(i) / steps)
    local side = i < 0 and -1 or 1
    path[#path + 1] = { opening.x + side * half * (1 - inwards), opening.spring + opening.rise * upwards, 0 }
  end
  path[#path + 1] = { opening.x + half, opening.sill, 0 }
  return path
end

---Fills an outline that is the same on its left and right, such as an arch.
---@param material Material
---@param outline Point[]
---@param z number
function shapes.fill(material, outline, z)
  local rows = {}
  for i = 1, (#outline + 1) // 2 do
    rows[i] = { outline[i], outline[#outline + 1 - i] }
  end
  return { sheet = rows, at = { 0, 0, z }, material = material }
end

return shapes
