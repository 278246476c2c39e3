-- Painted solids, and groups of them that are moved as one. The solids are those of the statues.

local S = require "statues.parts.shapes"

local kit = {}

---@class Group: table[]
local Group = {}
Group.__index = Group

---One group from several; a nil or a false among them is left out.
---@return Group
function kit.group(...)
  local group, list = {}, table.pack(...)
  for i = 1, list.n do
    for _, part in ipairs(list[i] or {}) do group[#group + 1] = part end
  end
  return setmetatable(group, Group)
end

---@param cell? number nothing should be thinner than two of these (default 0.008)
---@param detail? number above 1, it gets more than its share of the triangles
---@return Group
function kit.part(solid, paint, cell, detail)
  return kit.group { { solid = solid, paint = paint, cell = cell or 0.008, detail = detail, stains = {} } }
end

local function changed(group, change, factor)
  local copy = kit.group()
  for i, part in ipairs(group) do
    local stains = {}
    for k, stain in ipairs(part.stains) do
      stains[k] = { where = change(stain.where), colour = stain.colour, soft = stain.soft * factor }
    end
    copy[i] = { solid = change(part.solid), paint = part.paint, cell = part.cell * factor,
      detail = part.detail, stains = stains }
  end
  return copy
end

for _, way in ipairs { "at", "turn", "flip" } do
  Group[way] = function(group, a, b, c)
    return changed(group, function(shape) return shape[way](shape, a, b, c) end, 1)
  end
end

function Group:scale(x, y, z)
  return changed(self, function(shape) return shape:scale(x, y, z) end, x)
end

---With its reflection.
function Group:pair() return kit.group(self, self:flip()) end

---Brushes a second paint on inside `where`, fading over `soft` at its edge.
function Group:stain(where, paint, soft)
  local copy = changed(self, function(shape) return shape end, 1)
  for _, part in ipairs(copy) do
    table.insert(part.stains, { where = where, colour = paint.colour, soft = soft })
  end
  return copy
end

---The same forms in one paint, as for a statue or a ghost.
function Group:repaint(paint)
  local copy = kit.group()
  for i, part in ipairs(self) do
    copy[i] = { solid = part.solid, paint = paint, cell = part.cell, detail = part.detail, stains = {} }
  end
  return copy
end

---Makes the group a limb, which turns by `strike` in a blow and by `sway` all the time. Both are degrees
---about X, Y and Z.
function Group:hinged(pivot, strike, sway, rate)
  local limb = kit.group(self)
  limb.pivot, limb.strike, limb.sway, limb.rate = pivot, strike, sway, rate
  return limb
end

---@param options? table `limbs`, `size` and `triangles`
function kit.model(group, options)
  local model = kit.group(group)
  for key, value in pairs(options or {}) do model[key] = value end
  return model
end

---Stands a shape or a group at `from`, with its +Y towards `to`.
function kit.aim(thing, from, to)
  local x, y, z = to[1] - from[1], to[2] - from[2], to[3] - from[3]
  local pitch = math.deg(math.atan(math.sqrt(x * x + z * z), y))
  return thing:turn(pitch, math.deg(math.atan(x, z))):at(from[1], from[2], from[3])
end

---A list of `make(share, number)`, with shares from 0 to 1.
function kit.list(count, make)
  local list = {}
  for i = 1, count do list[i] = make((i - 1) / math.max(count - 1, 1), i) end
  return list
end

function kit.many(count, make, blend) return S.union(kit.list(count, make), blend) end

---From -1 to 1, and always the same for the same number.
function kit.chance(number) return math.sin(number * 12.9898 + 1.7) * 43758.5453 % 1 * 2 - 1 end

---A tongue of flame that stands on the origin, one unit high.
function kit.flame(seed)
  return kit.many(5, function(_, i)
    local height, out = i == 1 and 1 or 0.62 + 0.14 * kit.chance(seed + i), i == 1 and 0 or 0.17
    return S.tube({ { 0, 0.16, out * 0.5, 0.17 }, { 0.05, 0.45 * height, out * 1.2, 0.13 * height },
      { -0.05, 0.75 * height, out, 0.06 }, { 0.03, height, out * 1.3, 0.012 } }, 3)
      :turn(0, seed * 70 + i * 90)
  end, 0.04)
end

return kit
