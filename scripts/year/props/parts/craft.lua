-- Tools for what has flat faces and straight edges. Each gives a shape of a hall, in a paint.

local shapes = require "halls.parts.shapes"

local craft = { series = shapes.series }
local sin, cos, tau = math.sin, math.cos, 2 * math.pi

---One list from shapes and lists of shapes.
function craft.join(...)
  local list = {}
  for _, part in ipairs { ... } do
    if part.material or part.paint then list[#list + 1] = part else shapes.append(list, part) end
  end
  return list
end

---Copies of these shapes, turned about the origin and then set down further along.
function craft.moved(list, x, y, z, turn)
  local copies, angle = {}, math.rad(turn or 0)
  for i, shape in ipairs(list) do
    local at = shape.at or { 0, 0, 0 }
    copies[i] = {}
    for key, value in pairs(shape) do copies[i][key] = value end
    copies[i].turn = (shape.turn or 0) + (turn or 0)
    copies[i].at = { at[1] * cos(angle) + at[3] * sin(angle) + x, at[2] + y,
      at[3] * cos(angle) - at[1] * sin(angle) + z }
  end
  return copies
end

---Marks shapes as too small to be missed at low quality.
function craft.fine(...)
  local list = craft.join(...)
  for _, shape in ipairs(list) do shape.fine = true end
  return list
end

---A model from shapes, and from any parts that are sculpted or are ground.
function craft.model(...)
  local model = craft.join(...)
  for i, shape in ipairs(model) do
    if shape.material then
      local built = {}
      for key, value in pairs(shape) do built[key] = value end
      built.material, built.fine = { colour = shape.material.colour }, nil
      model[i] = { built = built, paint = shape.material, fine = shape.fine }
    end
  end
  return model
end

function craft.lathe(material, at, outline, sides)
  return { lathe = outline, sides = sides or 10, at = at, material = material }
end

---It stands on `at`.
function craft.box(material, at, size, turn)
  local outline = { { 0.5, 0 }, { 0.5, 1 }, { 0, 1 } }
  return { lathe = outline, sides = 4, scale = size, at = at, turn = turn, material = material }
end

---`size` is a radius, or three.
function craft.ball(material, at, size, sides, tilt)
  sides = sides or 8
  local function point(share) return { sin(share * math.pi), -cos(share * math.pi) } end
  return {
    lathe = shapes.series(sides // 2 + 1, point), sides = sides, at = at, tilt = tilt, material = material,
    scale = type(size) == "number" and { size, size, size } or size,
  }
end

function craft.rod(material, from, to, radius, tip)
  local x, y, z = to[1] - from[1], to[2] - from[2], to[3] - from[3]
  local outline = { { radius, 0 }, { tip or radius, math.sqrt(x * x + y * y + z * z) } }
  return { lathe = outline, sides = 5, at = from, material = material,
    tilt = math.deg(math.atan(math.sqrt(x * x + z * z), y)), turn = math.deg(math.atan(x, z)) }
end

---A flat shape that faces up, from an outline of { x, z } that can all be seen from the origin.
function craft.inlay(material, outline, y)
  local area, rim, middle = 0, {}, {}
  for i, point in ipairs(outline) do
    local after = outline[i % #outline + 1]
    area = area + point[2] * after[1] - point[1] * after[2]
  end
  for i = 0, #outline do
    local point = outline[(area > 0 and i or -i) % #outline + 1]
    rim[i + 1], middle[i + 1] = { point[1], 0, point[2] }, { 0, 0, 0 }
  end
  return { sheet = { rim, middle }, at = { 0, y, 0 }, material = material }
end

---An outline whose distance from the origin is `radius(angle)`; the angle is 0 away from the players.
function craft.polar(steps, radius)
  return shapes.series(steps - 1, function(share)
    local angle = tau * share * (steps - 1) / steps
    return { radius(angle) * sin(angle), -radius(angle) * cos(angle) }
  end)
end

---An inlay that stands `height` proud of `y`, with sloping sides.
function craft.relief(material, outline, y, height)
  local top = craft.inlay(material, outline, y)
  local foot, rim = {}, top.sheet[1]
  for i, point in ipairs(rim) do
    foot[i], rim[i] = { 1.1 * point[1], 0, 1.1 * point[3] }, { 0.94 * point[1], height, 0.94 * point[3] }
    top.sheet[2][i] = { 0, 1.3 * height, 0 }
  end
  table.insert(top.sheet, 1, foot)
  return top
end

---A flag or a wing, seen from both sides: two rows of points.
function craft.sail(material, one, other)
  return { { sheet = { one, other }, material = material }, { sheet = { other, one }, material = material } }
end

function craft.ring(material, at, radius, thickness, tilt, sides)
  local function point(share)
    return { radius + thickness * sin(tau * share), -thickness * cos(tau * share) }
  end
  return { lathe = shapes.series(4, point), sides = sides or 14, at = at, tilt = tilt, material = material }
end

return craft
