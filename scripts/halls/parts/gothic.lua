-- The members of a gothic hall. Each gives a list of shapes about its own origin; those that belong on a
-- wall lie in the XY plane and face +Z.

local shapes = require "halls.parts.shapes"
local append, series = shapes.append, shapes.series

local gothic = {}

gothic.ashlar = { colour = { 0.15, 0.148, 0.14 }, roughness = 0.85, masonry = true }
gothic.dressed = { colour = { 0.17, 0.165, 0.155 }, roughness = 0.7 }
gothic.weathered = { colour = { 0.11, 0.108, 0.105 }, roughness = 0.9 }
gothic.iron = { colour = { 0.04, 0.036, 0.034 }, roughness = 0.5, metal = true }
gothic.bronze = { colour = { 0.1, 0.06, 0.025 }, roughness = 0.42, metal = true }
local ashlar, dressed, iron, bronze = gothic.ashlar, gothic.dressed, gothic.iron, gothic.bronze
local gilding = { colour = { 0.7, 0.48, 0.14 }, roughness = 0.6 }
local coals = { colour = { 1, 0.1, 0.008 }, glow = 1.3 }
local sooty = { colour = { 0.035, 0.034, 0.034 }, roughness = 0.7 }
local wax = { colour = { 0.8, 0.68, 0.45 }, roughness = 0.5 }
local gloom = { colour = { 0.035, 0.035, 0.04 }, masonry = true }

---A clustered pillar on an octagonal base.
---@param height number to the top of its capital
function gothic.pillar(height)
  local list = {
    { lathe = { { 1.08, 0 }, { 1.08, 0.28 }, { 0.98, 0.36 }, { 0.98, 0.8 }, { 0.88, 0.95 }, { 0, 0.95 } },
      sides = 8, material = dressed },
    { lathe = { { 0.55, 0.95 }, { 0.55, height - 0.5 } }, sides = 8, material = ashlar },
    { lathe = { { 0.7, height - 0.75 }, { 0.78, height - 0.45 }, { 1, height - 0.22 }, { 1, height },
      { 0, height } }, sides = 8, material = dressed },
  }
  for i = 0, 7 do
    local r, angle = i % 2 == 0 and 0.2 or 0.13, i * math.pi / 4
    list[#list + 1] = {
      lathe = { { r + 0.07, 0.95 }, { r + 0.07, 1.08 }, { r, 1.2 }, { r, height - 0.95 },
        { r + 0.09, height - 0.6 } },
      sides = 7, at = { 0.6 * math.sin(angle), 0, 0.6 * math.cos(angle) }, material = dressed,
    }
  end
  return list
end

---A window of `lights` lancets under a ring.
---@param opening Opening
---@param lights integer
---@param glass Material
function gothic.window(opening, lights, glass)
  local outline = shapes.arch(opening, 5)
  local list = {
    { sweep = shapes.rib(0.5, 0.42), along = outline, material = dressed },
    shapes.box(dressed, { opening.x, opening.sill - 0.3, 0.1 }, { opening.width + 0.9, 0.3, 0.9 }),
    shapes.fill(gloom, outline, 0.02),
  }
  local width = (opening.width - 0.3) / lights
  for i = 1, lights do
    local lancet = {
      x = opening.x + (i - (lights + 1) / 2) * width, width = width,
      sill = opening.sill, spring = opening.spring - width * 0.8, rise = width * 0.9,
    }
    list[#list + 1] = { sweep = shapes.rib(0.15, 0.22), along = shapes.arch(lancet, 3), material = dressed }
    lancet.width, lancet.rise = width - 0.2, lancet.rise - 0.1
    list[#list + 1] = shapes.fill(glass, shapes.arch(lancet, 3), 0.05)
  end
  local radius = opening.width * 0.27
  return append(list, gothic.rose(opening.x, opening.spring + opening.rise * 0.36, radius, 6, glass))
end

---A round window with a ring of `petals`.
---@param x number
---@param y number
---@param radius number
---@param petals integer
---@param glass Material
function gothic.rose(x, y, radius, petals, glass)
  local bar = shapes.rib(0.06 + radius * 0.04, 0.2)
  local list = {
    { lathe = { { radius, 0 }, { 0, 0 } }, sides = 2 * petals, tilt = 90, at = { x, y, 0.05 },
      material = glass },
    { sweep = shapes.rib(0.1 + radius * 0.12, 0.3), along = shapes.circle(x, y, radius, 3 * petals),
      material = dressed },
    { sweep = bar, along = shapes.circle(x, y, radius * 0.3, petals), material = dressed },
  }
  for i = 1, petals do
    local function point(share, turn)
      local angle = 2 * math.pi * (i + turn) / petals
      return { x + radius * share * math.sin(angle), y + radius * share * math.cos(angle), 0 }
    end
    local petal = { point(0.3, 0), point(0.7, 0), point(0.87, 0.17), point(0.97, 0.5), point(0.87, 0.83),
      point(0.7, 1) }
    list[#list + 1] = { sweep = bar, along = petal, material = dressed }
  end
  return list
end

---One bay of wall, with steps and a blind arcade along its foot.
---@param width number
---@param height number
function gothic.wall(width, height)
  local half = width / 2
  local function course(section)
    return { sweep = section, along = { { half, 0, 0 }, { -half, 0, 0 } }, material = dressed }
  end
  local list = {
    { sheet = { { { -half, 0, 0 }, { half, 0, 0 } }, { { -half, height, 0 }, { half, height, 0 } } },
      material = ashlar },
    course { { 0, 1.3 }, { 0.2, 1.3 }, { 0.2, 0.85 }, { 0.4, 0.85 }, { 0.4, 0.4 }, { 0.6, 0.4 }, { 0.6, 0 } },
    course { { 3.2, 0 }, { 3.35, 0.2 }, { 3.45, 0.2 }, { 3.55, 0 } },
  }
  local niche = (width - 1.6) / 3
  for i = -1, 1 do
    local outline = shapes.arch({ x = i * niche, width = niche, sill = 0.6, spring = 2, rise = 0.95 }, 3)
    list[#list + 1] = { sweep = shapes.rib(0.2, 0.24), along = outline, material = dressed }
    list[#list + 1] = shapes.fill(gothic.weathered, outline, 0.02)
  end
  return list
end

---One bay of ribbed vault, which springs from y = 0.
---@param width number across the hall, along X
---@param depth number
---@param rise number
function gothic.vault(width, depth, rise)
  local steps, list = 7, {}
  local function curve(x, z, alongX, alongZ)
    return series(steps, function(share)
      local inwards, upwards = shapes.pointed(share)
      return { x * (1 - inwards * alongX), rise * upwards, z * (1 - inwards * alongZ) }
    end)
  end
  local function web(left, right)
    local rows = {}
    for i = 1, steps + 1 do
      rows[i] = { left[i], right[i] }
    end
    list[#list + 1] = { sheet = rows, material = ashlar }
  end
  for _, corner in ipairs { { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } } do
    local x, z = corner[1] * width / 2, corner[2] * depth / 2
    local across, diagonal, beside = curve(x, z, 1, 0), curve(x, z, 1, 1), curve(x, z, 0, 1)
    if x * z > 0 then
      web(diagonal, across)
      web(beside, diagonal)
    else
      web(across, diagonal)
      web(diagonal, beside)
    end
    append(list, {
      { sweep = shapes.round(0.24, 4), along = diagonal, front = { z, 0, -x }, material = dressed },
      { sweep = shapes.round(0.36, 4), along = across, material = dressed },
    })
  end
  list[#list + 1] = {
    lathe = { { 0, -0.6 }, { 0.4, -0.5 }, { 0.65, -0.1 } }, sides = 8, at = { 0, rise, 0 },
    material = dressed,
  }
  return list
end

---A swallow-tailed banner that hangs from `top`.
---@param colour number[]
---@param top Point
---@param width number
---@param length number
function gothic.banner(colour, top, width, length)
  local function cloth(u, v, proud)
    local drop = v * (length - width * 0.5 * (1 - math.abs(u)) * v)
    return { u * width / 2, -drop, proud + 0.07 * (0.3 + v) * math.sin(u * 7 + v * 2) }
  end
  local function patch(material, proud, rows, columns, place)
    local sheet = series(rows, function(up)
      return series(columns, function(across)
        local u, v = place(2 * across - 1, 1 - up)
        return cloth(u, v, proud)
      end)
    end)
    return { sheet = sheet, at = top, material = material }
  end
  return {
    patch({ colour = colour, roughness = 0.95 }, 0, 4, 10, function(u, v) return u, v end),
    patch(gilding, 0.03, 4, 6, function(u, v) return u * 0.6 * (1 - math.abs(2 * v - 1)), 0.2 + 0.36 * v end),
    patch(gilding, 0.02, 1, 10, function(u, v) return u, 0.06 + 0.025 * v end),
    patch(gilding, 0.02, 1, 10, function(u, v) return u, 0.8 + 0.025 * v end),
    { sweep = shapes.round(0.04, 4), along = { { -width * 0.6, 0, 0 }, { width * 0.6, 0, 0 } }, at = top,
      material = iron },
  }
end

---A bronze bowl of coals in an iron crown, on a stone pedestal. The coals lie at `gothic.brazier_height`.
function gothic.brazier()
  local list = {
    { lathe = { { 0.46, 0 }, { 0.46, 0.1 }, { 0.39, 0.14 }, { 0.39, 0.2 }, { 0.25, 0.3 }, { 0.19, 0.42 },
      { 0.19, 0.62 }, { 0.28, 0.7 }, { 0.28, 0.76 }, { 0, 0.76 } }, sides = 8, material = sooty },
    { lathe = { { 0.17, 0.76 }, { 0.1, 0.82 }, { 0.27, 0.88 }, { 0.41, 0.99 }, { 0.46, 1.12 }, { 0.5, 1.13 },
      { 0.5, 1.17 }, { 0.43, 1.17 }, { 0.41, 1.08 } }, sides = 16, material = bronze },
    { lathe = { { 0.43, 1.08 }, { 0.3, 1.15 }, { 0.15, 1.19 }, { 0, 1.2 } }, sides = 10, jitter = 0.03,
      material = coals },
  }
  local claw = {
    { 0.27, 0.74, 0 }, { 0.42, 0.86, 0 }, { 0.52, 1.06, 0 }, { 0.52, 1.24, 0 }, { 0.6, 1.38, 0 },
  }
  for i = 1, 8 do
    list[#list + 1] = { sweep = shapes.round(0.026, 4), along = claw, turn = 45 * i, material = iron }
  end
  return list
end
gothic.brazier_height = 1.14

---An iron cresset on a bracket. Its flame is at `at`.
---@param at Point
function gothic.cresset(at)
  local bracket = { { 0, -1, -0.55 }, { 0, -0.85, -0.15 }, { 0, -0.55, 0 }, { 0, -0.3, 0 } }
  return {
    { lathe = { { 0.03, -0.35 }, { 0.13, -0.22 }, { 0.19, 0.03 }, { 0, 0 } }, sides = 6, at = at,
      material = iron },
    { sweep = shapes.round(0.04, 4), along = bracket, front = { 1, 0, 0 }, at = at, material = iron },
  }
end

---A candle that stands on the floor.
---@param x number
---@param z number
---@param height number
function gothic.candle(x, z, height)
  return {
    lathe = { { 0.1, 0 }, { 0.055, 0.03 }, { 0.05, height }, { 0, height - 0.02 } },
    sides = 7, at = { x, 0, z }, material = wax,
  }
end

return gothic
