-- The members and furniture of a feasting hall. Each gives a list of shapes about its own origin; those
-- that belong on a wall lie in the XY plane and face +Z.

local shapes = require "halls.parts.shapes"
local gothic = require "halls.parts.gothic"
local append, series, box = shapes.append, shapes.series, shapes.box

local feast = {}

local ashlar = { colour = { 0.15, 0.125, 0.095 }, roughness = 0.85, masonry = true }
local dressed = { colour = { 0.18, 0.15, 0.11 }, roughness = 0.7 }
local oak = { colour = { 0.1, 0.045, 0.018 }, roughness = 0.42 }
local gold = { colour = { 0.6, 0.38, 0.1 }, roughness = 0.35 }
local pewter = { colour = { 0.3, 0.29, 0.27 }, roughness = 0.5, metal = true }
local soot = { colour = { 0.012, 0.009, 0.008 }, masonry = true }
local embers = { colour = { 1, 0.1, 0.008 }, glow = 1.3 }
local wax = { colour = { 1, 0.66, 0.3 }, lit = 0.45 }
local fruits = {
  { colour = { 0.6, 0.04, 0.02 } }, { colour = { 0.8, 0.3, 0.02 } }, { colour = { 0.3, 0.42, 0.04 } },
}

---A gothic member, in this hall's warmer stone.
local function sandstone(list)
  for _, shape in ipairs(list) do
    shape.material = shape.material == gothic.ashlar and ashlar or dressed
  end
  return list
end

---@param height number
function feast.pillar(height)
  local list = sandstone(gothic.pillar(height / 0.62))
  for _, shape in ipairs(list) do
    local at = shape.at or { 0, 0, 0 }
    shape.scale, shape.at = { 0.62, 0.62, 0.62 }, { at[1] * 0.62, 0, at[3] * 0.62 }
  end
  return list
end

---The wall to either side of an opening, and above it.
local function surround(outline, half, height)
  local left, right, count = {}, {}, (#outline + 1) // 2
  for i = 1, count do
    local near, far = outline[i], outline[#outline + 1 - i]
    left[i], right[i] = { { -half, near[2], 0 }, near }, { far, { half, far[2], 0 } }
  end
  left[count + 1] = { { -half, height, 0 }, { 0, height, 0 } }
  right[count + 1] = { { 0, height, 0 }, { half, height, 0 } }
  return { { sheet = left, material = ashlar }, { sheet = right, material = ashlar } }
end

---One bay of wall, whose traceried arch stands open to the night.
---@param width number
---@param height number
function feast.arcade(width, height)
  local opening = { x = 0, width = width - 1.2, sill = 1.1, spring = height - 3.1, rise = 2.6 }
  local outline = shapes.arch(opening, 6)
  local list = append(surround(outline, width / 2, height + 0.25), {
    box(ashlar, { 0, 0, 0 }, { width, opening.sill - 0.15, 0.5 }),
    box(dressed, { 0, opening.sill - 0.15, 0 }, { width, 0.15, 0.7 }),
    box(dressed, { 0, height, 0 }, { width, 0.25, 0.7 }),
    { sweep = shapes.round(0.2, 6), along = outline, material = dressed },
  })
  local bar, light = shapes.round(0.06, 4), opening.width / 3
  for i = -1, 1 do
    local lancet = {
      x = i * light, width = light, sill = opening.sill, spring = opening.spring - 0.7, rise = 1,
    }
    list[#list + 1] = { sweep = bar, along = shapes.arch(lancet, 4), material = dressed }
  end
  local radius = math.min(0.27 * opening.width, 1)
  local y = opening.spring + 0.3 + radius
  list[#list + 1] = { sweep = bar, along = shapes.circle(0, y, radius, 16), material = dressed }
  for i = 1, 4 do
    local x, lift = 0.5 * radius * math.sin(i * math.pi / 2), 0.5 * radius * math.cos(i * math.pi / 2)
    list[#list + 1] = {
      sweep = bar, along = shapes.circle(x, y + lift, 0.46 * radius, 10), material = dressed,
    }
  end
  return list
end

---One bay of wall, with a hooded hearth.
---@param width number
---@param height number
function feast.hearth(width, height)
  local mouth = math.min(width - 1.9, 3.4)
  local outline = shapes.arch({ x = 0, width = mouth, sill = 0, spring = 1.5, rise = 1 }, 4)
  return {
    box(ashlar, { 0, 0, 0 }, { width, height + 0.25, 0.3 }),
    shapes.fill(soot, outline, 0.17),
    box(dressed, { 0, 0, 0.7 }, { mouth + 0.9, 0.14, 1.3 }),
    box(dressed, { 0, 2.6, 0.55 }, { mouth + 0.9, 0.35, 1.1 }),
    { sweep = shapes.rib(0.45, 0.9), along = outline, material = dressed },
    { lathe = { { 0.5, 0 }, { 0.3, 2.2 }, { 0.3, height - 2 } }, sides = 4, scale = { mouth + 0.5, 1, 1.9 },
      at = { 0, 2.95, 0 }, material = ashlar },
    { lathe = { { 0.5, 0.14 }, { 0.35, 0.32 }, { 0, 0.4 } }, sides = 9, scale = { mouth * 0.7, 1, 0.9 },
      jitter = 0.06, at = { 0, 0, 0.65 }, material = embers },
  }
end

---An arch of oak that springs from y = 0 and spans X, with nothing above it but the sky.
---@param span number
---@param rise number
function feast.truss(span, rise)
  local list = {}
  for _, side in ipairs { -1, 1 } do
    local function curve(inset, from)
      return series(8, function(share)
        local inwards, upwards = shapes.pointed(share)
        return { side * (span / 2 - inset) * (1 - inwards), from + (rise - inset - from) * upwards, 0 }
      end)
    end
    local outer, inner = curve(0, 0), curve(0.9, -1.2)
    append(list, {
      { sweep = shapes.round(0.2, 4), along = outer, material = oak },
      { sweep = shapes.round(0.13, 4), along = inner, material = oak },
    })
    for i = 1, 8 do
      list[#list + 1] = {
        sweep = shapes.round(0.07, 4), along = { inner[i], outer[i], inner[i + 1] }, material = oak,
      }
    end
  end
  return list
end

---A table along X between two benches, laid for a feast.
---@param length number
---@param cloth number[] the colour of its runner
function feast.table(length, cloth)
  local top = 0.66
  local list = {
    box(oak, { 0, top - 0.08, 0 }, { length, 0.08, 0.95 }),
    box({ colour = cloth, roughness = 0.95 }, { 0, top, 0 }, { length + 0.02, 0.008, 0.34 }),
  }
  for _, side in ipairs { -1, 1 } do
    append(list, {
      box(oak, { 0, 0.3, side * 0.75 }, { length, 0.06, 0.27 }),
      box(oak, { side * (length / 2 - 0.4), 0, 0 }, { 0.1, top - 0.08, 0.6 }),
      box(oak, { length / 2 - 0.3, 0, side * 0.75 }, { 0.08, 0.3, 0.22 }),
      box(oak, { 0.3 - length / 2, 0, side * 0.75 }, { 0.08, 0.3, 0.22 }),
    })
  end
  local places = math.min(math.floor(length / 0.7), 8)
  for i = 1, places do
    local x = length * ((i - 0.5) / places - 0.5)
    for _, side in ipairs { -1, 1 } do
      append(list, {
        { lathe = { { 0.125, 0.025 }, { 0.085, 0.012 }, { 0, 0.012 } }, sides = 9,
          at = { x, top, side * 0.32 }, material = pewter },
        { lathe = { { 0.04, 0 }, { 0.01, 0.03 }, { 0.012, 0.09 }, { 0.05, 0.19 }, { 0, 0.15 } }, sides = 5,
          at = { x + side * 0.22, top, side * 0.23 }, material = gold },
      })
    end
    if i % 3 == 2 then
      list[#list + 1] = {
        lathe = { { 0.07, 0 }, { 0.03, 0.06 }, { 0.17, 0.15 }, { 0, 0.13 } }, sides = 8, at = { x, top, 0 },
        material = gold,
      }
      for fruit = 0, 4 do
        local far = fruit == 0 and 0 or 0.085
        list[#list + 1] = {
          lathe = { { 0, 0 }, { 0.052, 0.03 }, { 0.052, 0.08 }, { 0, 0.11 } }, sides = 5,
          material = fruits[fruit % 3 + 1],
          at = { x + far * math.sin(fruit * 1.57), top + 0.2 - 0.8 * far, far * math.cos(fruit * 1.57) },
        }
      end
    end
  end
  return list
end

---A standing crown of candles. Also gives where their flames are.
---@return table[] shapes, Point[] wicks
function feast.candelabrum()
  local list = {
    { lathe = { { 0.38, 0 }, { 0.36, 0.06 }, { 0.16, 0.15 }, { 0.05, 0.35 }, { 0.1, 0.5 }, { 0.04, 0.62 },
      { 0.04, 1 }, { 0.09, 1.08 }, { 0.03, 1.2 }, { 0.03, 1.5 } }, sides = 10, material = gothic.bronze },
  }
  local arm = { { 0.03, 1.08, 0 }, { 0.18, 0.97, 0 }, { 0.34, 1, 0 }, { 0.42, 1.12, 0 }, { 0.42, 1.22, 0 } }
  local wicks = {}
  for i = 0, 6 do
    local far, angle, foot = i == 0 and 0 or 0.42, i * math.pi / 3, i == 0 and 1.5 or 1.22
    local at, height = { far * math.cos(angle), foot, -far * math.sin(angle) }, 0.24 + 0.05 * (i % 3)
    append(list, {
      { lathe = { { 0.02, -0.03 }, { 0.085, 0.02 }, { 0, 0.01 } }, sides = 7, at = at, material = gold },
      { lathe = { { 0.035, 0 }, { 0.035, height }, { 0, height } }, sides = 6, at = at, material = wax },
    })
    if i > 0 then
      list[#list + 1] = {
        sweep = shapes.round(0.02, 4), along = arm, turn = 60 * i, material = gothic.bronze,
      }
    end
    wicks[#wicks + 1] = { at[1], foot + height + 0.02, at[3] }
  end
  return list, wicks
end

---A carpet along X, with a gilt border and a row of stars.
---@param length number
---@param width number
---@param colour number[]
function feast.carpet(length, width, colour)
  local thread = { colour = { 0.36, 0.21, 0.05 }, roughness = 0.9 }
  local function strip(material, y, near, far)
    local half = length / 2
    return { sheet = { { { -half, y, near }, { half, y, near } }, { { -half, y, far }, { half, y, far } } },
      material = material }
  end
  local edge = width / 2
  local list = {
    strip({ colour = colour, roughness = 1 }, 0.008, edge, -edge),
    strip(thread, 0.012, edge - 0.07, edge - 0.12),
    strip(thread, 0.012, 0.12 - edge, 0.07 - edge),
  }
  local stars = math.min(math.floor(length / 1.1), 60)
  for i = 1, stars do
    for ray = 0, 3 do
      local long = (ray % 2 == 0 and 0.3 or 0.19) * width * (i % 2 == 0 and 0.55 or 1)
      list[#list + 1] = {
        sheet = { { { -long, 0, 0 }, { 0, 0, 0.2 * long } }, { { 0, 0, -0.2 * long }, { long, 0, 0 } } },
        turn = 45 * ray, at = { length * ((i - 0.5) / stars - 0.5), 0.012, 0 }, material = thread,
      }
    end
  end
  return list
end

return feast
