-- The model maker's tools and paints. Each tool gives a shape, as a hall's script does.

local shapes = require "halls.parts.shapes"

local craft = { series = shapes.series }
local sin, cos, tau = math.sin, math.cos, 2 * math.pi

---A paint from a display colour, such as 0xd8b25a.
function craft.paint(hex, finish)
  local function channel(shift) return ((hex >> shift & 255) / 255) ^ 2.2 end
  local material = { colour = { channel(16), channel(8), channel(0) }, roughness = 0.7 }
  for key, value in pairs(finish or {}) do material[key] = value end
  return material
end

local paint = craft.paint
craft.gold = paint(0xe0b552, { metal = true, roughness = 0.4 })
craft.silver = paint(0xc4ccd6, { metal = true, roughness = 0.4 })
craft.black, craft.ivory, craft.wood = paint(0x1b1a20), paint(0xeee4c8), paint(0x6b4526)
craft.lamp = paint(0xffc060, { lit = 2.4 })
craft.houses = {
  gryffindor = { paint(0xa81f24), paint(0xe8b23a) },
  hufflepuff = { paint(0xe6b422), paint(0x2a2622) },
  ravenclaw = { paint(0x2450a8), paint(0xb98a4c) },
  slytherin = { paint(0x1c7a44), paint(0xc2c8cc) },
}

---One list from shapes and lists of shapes.
function craft.join(...)
  local list = {}
  for _, part in ipairs { ... } do
    if part.material then list[#list + 1] = part else shapes.append(list, part) end
  end
  return list
end

---Copies of these shapes, set down further along.
function craft.moved(list, x, y, z)
  local copies = {}
  for i, shape in ipairs(list) do
    local at = shape.at or { 0, 0, 0 }
    copies[i] = {}
    for key, value in pairs(shape) do copies[i][key] = value end
    copies[i].at = { at[1] + x, at[2] + y, at[3] + z }
  end
  return copies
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

local function cross(a, b)
  return { a[2] * b[3] - a[3] * b[2], a[3] * b[1] - a[1] * b[3], a[1] * b[2] - a[2] * b[1] }
end

local function unit(a)
  local length = math.sqrt(a[1] ^ 2 + a[2] ^ 2 + a[3] ^ 2)
  return { a[1] / length, a[2] / length, a[3] / length }
end

-- Chaikin's corner cutting, which keeps both ends.
local function rounded(points)
  local list = { points[1] }
  for i = 2, #points - 1 do
    for _, other in ipairs { points[i - 1], points[i + 1] } do
      local cut = {}
      for axis = 1, 4 do cut[axis] = 0.75 * points[i][axis] + 0.25 * other[axis] end
      list[#list + 1] = cut
    end
  end
  list[#list + 1] = points[#points]
  return list
end

---A limb, a horn or a serpent, along points that are { x, y, z, radius }.
function craft.tube(material, points, sides)
  local rows, side = {}, { 0.83, 0.13, 0.54 }
  points = rounded(points)
  for i, point in ipairs(points) do
    local from, to = points[math.max(i - 1, 1)], points[math.min(i + 1, #points)]
    local ahead = unit { to[1] - from[1], to[2] - from[2], to[3] - from[3] }
    local other = unit(cross(ahead, side))
    side = cross(other, ahead)
    rows[i] = shapes.series(sides or 8, function(share)
      local u, v = point[4] * cos(tau * share), point[4] * sin(tau * share)
      local place = {}
      for axis = 1, 3 do place[axis] = point[axis] + u * side[axis] + v * other[axis] end
      return place
    end)
  end
  return { sheet = rows, material = material }
end

function craft.rod(material, from, to, radius, tip)
  return craft.tube(material,
    { { from[1], from[2], from[3], radius }, { to[1], to[2], to[3], tip or radius } }, 4)
end

---Cloth or hair that hangs round an upright axis. Each ring is { y, radius, depth of its folds, z }.
---It covers the turns from `from` to `to`, counted from the front.
function craft.drape(material, rings, folds, from, to)
  from, to = from or 0, to or 1
  local rows = {}
  for i, ring in ipairs(rings) do
    rows[i] = shapes.series(math.ceil(folds * 3 * (to - from)), function(share)
      local angle = tau * (from + share * (to - from))
      local radius = ring[2] + ring[3] * sin(folds * angle + 5 * ring[1])
      return { radius * sin(angle), ring[1], 0.84 * radius * cos(angle) + (ring[4] or 0) }
    end)
  end
  return { sheet = rows, material = material }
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

---A flag or a wing, seen from both sides: two rows of points.
function craft.sail(material, one, other)
  return { { sheet = { one, other }, material = material }, { sheet = { other, one }, material = material } }
end

function craft.ring(material, at, radius, thickness, tilt)
  local function point(share)
    return { radius + thickness * sin(tau * share), -thickness * cos(tau * share) }
  end
  return { lathe = shapes.series(4, point), sides = 12, at = at, tilt = tilt, material = material }
end

return craft
