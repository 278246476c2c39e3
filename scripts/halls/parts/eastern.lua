-- The members of a Chinese courtyard. Each gives a list of shapes about its own origin; buildings face +Z.

local shapes = require "halls.parts.shapes"
local append, series, box = shapes.append, shapes.series, shapes.box

local eastern = {}

eastern.granite = { colour = { 0.2, 0.2, 0.19 }, roughness = 0.8 }
eastern.rock = { colour = { 0.09, 0.1, 0.105 }, roughness = 0.9 }
local granite = eastern.granite
local terrace = { colour = { 0.13, 0.13, 0.125 }, masonry = true }
local lacquer = { colour = { 0.23, 0.018, 0.01 }, roughness = 0.4 }
local timber = { colour = { 0.045, 0.012, 0.008 }, roughness = 0.6 }
local plaster = { colour = { 0.2, 0.17, 0.14 } }
local jade = { colour = { 0.015, 0.12, 0.11 }, roughness = 0.5 }
local gold = { colour = { 0.7, 0.45, 0.1 }, roughness = 0.45 }
local tiles = { colour = { 0.075, 0.115, 0.13 }, roughness = 0.38 }
local bark = { colour = { 0.04, 0.026, 0.02 }, roughness = 0.95 }
local screen = { colour = { 1, 0.33, 0.07 }, lit = 0.36 }
local lamp_paper = { colour = { 1, 0.36, 0.08 }, lit = 1.7 }
local red_silk = { colour = { 1, 0.055, 0.015 }, lit = 1.3 }
local pad = { colour = { 0.05, 0.17, 0.06 }, roughness = 0.5 }
local lotus = { colour = { 1, 0.3, 0.3 }, lit = 0.7 }

local function panel(material, left, right, bottom, top, z)
  return {
    sheet = { { { left, bottom, z }, { right, bottom, z } }, { { left, top, z }, { right, top, z } } },
    material = material,
  }
end

---A hipped roof of ribbed tiles, whose corners sweep up. Its eaves are at `at`.
---@param at Point
---@param width number no less than `depth`
---@param depth number
---@param rise number
---@param rib number the width of a row of tiles
function eastern.roof(at, width, depth, rise, rib)
  local list = {}
  local flare, lip = 0.16 * depth, 0.022 * depth
  for side = 0, 3 do
    local across, out = width / 2, depth / 2
    if side % 2 == 1 then across, out = out, across end
    local function point(u, v, above)
      local inset, to_corner = v * depth / 2, (1 - math.abs(u)) * across
      local lift = flare * math.max(1 - to_corner / (depth / 2), 0) ^ 2 * (1 - v) ^ 2
      return { u * (across - inset), rise * v * (0.35 + 0.65 * v) + lift + above, out - inset }
    end
    local columns = 2 * math.min(math.ceil(2 * across / rib), 60)
    local function row(v, above, ribbed)
      local steps = ribbed and columns or 12
      return series(steps, function(share)
        local crest = ribbed and math.floor(share * steps + 0.5) % 2 * 0.33 * rib * (1 - v * v) or 0
        return point(2 * share - 1, v, above + crest)
      end)
    end
    local hip = series(5, function(v) return point(1, v, 0.01 * depth) end)
    table.insert(hip, 1, { across + 0.3 * flare, 1.55 * flare, out + 0.3 * flare })
    local function add(shape)
      shape.at, shape.turn = at, 90 * side
      list[#list + 1] = shape
    end
    add { sheet = series(3, function(v) return row(v, 0, true) end), material = tiles }
    add { sheet = { row(0, -lip), row(0, 0.3 * lip) }, material = jade }
    add { sheet = { row(0.8, -3 * lip), row(0.35, -1.5 * lip), row(0, -lip) }, material = lacquer }
    add { sweep = shapes.round(0.02 * depth, 4), along = hip, front = { 1, 0, -1 }, material = tiles }
  end
  local ridge, horn = (width - depth) / 2, 0.12 * depth
  list[#list + 1] = {
    sweep = shapes.round(0.03 * depth, 4), at = at, material = tiles,
    along = { { -ridge - 0.2 * horn, rise + horn, 0 }, { -ridge - horn / 2, rise + horn / 2, 0 },
      { -ridge, rise, 0 }, { ridge + 0.01, rise, 0 }, { ridge + horn / 2, rise + horn / 2, 0 },
      { ridge + 0.2 * horn, rise + horn, 0 } },
  }
  return list
end

---A round lantern of red silk with a tassel, which hangs from `top`.
---@param top Point
---@param size number
function eastern.lantern(top, size)
  local scale = { size, size, size }
  local globe = series(5, function(share)
    local angle = 0.4 + share * (math.pi - 0.8)
    return { 0.5 * math.sin(angle), -0.75 - 0.42 * math.cos(angle) }
  end)
  return {
    { lathe = globe, sides = 10, scale = scale, at = top, material = red_silk },
    { lathe = { { 0.21, -0.38 }, { 0.19, -0.3 }, { 0.02, -0.3 }, { 0.015, 0 } }, sides = 6, scale = scale,
      at = top, material = gold },
    { lathe = { { 0.07, -1.65 }, { 0.03, -1.3 }, { 0.02, -1.2 }, { 0.19, -1.2 }, { 0.21, -1.12 } }, sides = 6,
      scale = scale, at = top, material = gold },
  }
end

---Lamplit paper behind a lattice.
local function lattice(left, right, bottom, top, z)
  local list = { panel(screen, left, right, bottom, top, z) }
  local leaves = math.max(math.floor((right - left) / 0.8 + 0.5), 1)
  for i = 0, 4 * leaves do
    local x, half = left + (right - left) * i / (4 * leaves), i % 4 == 0 and 0.07 or 0.016
    list[#list + 1] = panel(timber, x - half, x + half, bottom, top, z + 0.03)
  end
  for _, share in ipairs { 0.1, 0.2, 0.45, 0.55, 0.8, 0.9 } do
    local y = bottom + (top - bottom) * share
    list[#list + 1] = panel(timber, left, right, y - 0.016, y + 0.016, z + 0.03)
  end
  return list
end

eastern.hall_depth = 3.4

---A pavilion on a terrace: red columns and lanterns before lamplit screens. Its front is at z = 0.
---@param width number
---@param eaves number
---@param bays integer
function eastern.pavilion(width, eaves, bays)
  local floor, depth, half = 0.4, eastern.hall_depth, width / 2 - 0.55
  local list = {
    box(terrace, { 0, 0, -depth / 2 }, { width, floor, depth }),
    box(granite, { 0, 0, 0.2 }, { 2.2, floor / 2, 0.5 }),
    box(timber, { 0, floor, -depth / 2 - 0.5 }, { 2 * half, eaves - floor + 0.2, depth - 1.7 }),
    panel(plaster, -width / 2 - 1.5, width / 2 + 1.5, 0, eaves, -1.5),
    box(jade, { 0, eaves - 0.5, -0.4 }, { 2 * half + 0.5, 0.26, 0.16 }),
    box(gold, { 0, eaves - 0.24, -0.4 }, { 2 * half + 0.3, 0.04, 0.18 }),
    box(lacquer, { 0, eaves - 0.2, -0.4 }, { 2 * half + 0.7, 0.3, 0.2 }),
  }
  local bay = 2 * half / bays
  for i = 0, bays do
    local x = i * bay - half
    append(list, {
      { lathe = { { 0.2, floor }, { 0.25, floor + 0.1 }, { 0.16, floor + 0.22 } }, sides = 8,
        at = { x, 0, -0.4 }, material = granite },
      { lathe = { { 0.15, floor }, { 0.13, eaves } }, sides = 8, at = { x, 0, -0.4 }, material = lacquer },
      box(gold, { x, eaves - 0.62, -0.4 }, { 0.8, 0.12, 0.1 }),
    })
    if i < bays then
      append(list, lattice(x + 0.15, x + bay - 0.15, floor + 0.65, eaves - 0.6, -1.32))
      list[#list + 1] = panel(lacquer, x + 0.15, x + bay - 0.15, floor + 0.1, floor + 0.55, -1.32)
      append(list, eastern.lantern({ x + bay / 2, eaves - 0.1, 0.15 }, 0.62))
    end
  end
  local span = math.max(width, depth) + 1.2
  return append(list, eastern.roof({ 0, eaves, -depth / 2 }, span, depth + 1.2, 1.5, 0.3))
end

---An upper storey, for a pavilion whose eaves are at `base`.
---@param width number
---@param base number
function eastern.loft(width, base)
  local z = -eastern.hall_depth / 2
  local list = { box(lacquer, { 0, base + 0.4, z }, { width, 1.9, 1.9 }) }
  append(list, lattice(0.3 - width / 2, width / 2 - 0.3, base + 1.05, base + 1.9, z + 0.97))
  return append(list, eastern.roof({ 0, base + 2.2, z }, width + 2, 3.9, 1.5, 0.3))
end

---A tower of `storeys` roofs, to be seen from afar.
---@param storeys integer
function eastern.pagoda(storeys)
  local list = {}
  for i = 0, storeys - 1 do
    local width, y = 3.2 - 0.35 * i, 2.1 * i
    list[#list + 1] = box(lacquer, { 0, y, 0 }, { width, 2.2, width })
    for side = 0, 3 do
      local window = panel(lamp_paper, -0.16 * width, 0.16 * width, y + 0.8, y + 1.5, width / 2 + 0.02)
      window.turn = 90 * side
      list[#list + 1] = window
    end
    append(list, eastern.roof({ 0, y + 1.9, 0 }, width + 2, width + 2, 1.3, 0.9))
  end
  list[#list + 1] = {
    lathe = { { 0.3, 0 }, { 0.1, 0.5 }, { 0.25, 0.8 }, { 0, 2.2 } }, sides = 6,
    at = { 0, 2.1 * storeys + 0.8, 0 }, material = gold,
  }
  return list
end

---A stone lantern, whose light is at `eastern.lamp_height`.
function eastern.stone_lantern()
  local list = {
    { lathe = { { 0.42, 0 }, { 0.42, 0.1 }, { 0.33, 0.12 }, { 0.3, 0.22 }, { 0.14, 0.32 }, { 0.12, 0.72 },
      { 0.32, 0.88 }, { 0.32, 0.95 }, { 0, 0.95 } }, sides = 6, material = eastern.rock },
    { lathe = { { 0.24, 0.95 }, { 0.27, 1.5 } }, sides = 4, material = lamp_paper },
  }
  for side = 0, 3 do
    list[#list + 1] = {
      sweep = shapes.round(0.03, 4), along = { { 0.25, 0.95, 0.25 }, { 0.28, 1.5, 0.28 } }, turn = 90 * side,
      material = timber,
    }
    for _, bar in ipairs {
      panel(timber, -0.13, -0.11, 0.95, 1.5, 0.275), panel(timber, 0.11, 0.13, 0.95, 1.5, 0.275),
      panel(timber, -0.26, 0.26, 1.06, 1.08, 0.275), panel(timber, -0.27, 0.27, 1.37, 1.39, 0.275),
    } do
      bar.turn = 90 * side
      list[#list + 1] = bar
    end
  end
  return append(list, eastern.roof({ 0, 1.52, 0 }, 0.8, 0.8, 0.3, 0.12))
end
eastern.lamp_height = 1.25

---A balustrade along X.
---@param length number
function eastern.balustrade(length)
  local list = {
    box(granite, { 0, 0, 0 }, { length, 0.12, 0.3 }),
    box(granite, { 0, 0.46, 0 }, { length, 0.07, 0.09 }),
    box(granite, { 0, 0.12, 0 }, { length, 0.2, 0.05 }),
  }
  local posts = math.min(math.ceil(length / 1.1), 30)
  for i = 0, posts do
    list[#list + 1] = {
      lathe = { { 0.075, 0.1 }, { 0.075, 0.58 }, { 0.04, 0.61 }, { 0.07, 0.68 }, { 0, 0.78 } }, sides = 4,
      at = { length * (i / posts - 0.5), 0, 0 }, material = granite,
    }
  end
  return list
end

---A leaf that lies on the water, with a flower if `flowering`.
---@param x number
---@param z number
---@param size number
---@param flowering boolean
function eastern.lily(x, z, size, flowering)
  local list = { { lathe = { { size, 0.012 }, { 0, 0.016 } }, sides = 9, at = { x, 0, z }, material = pad } }
  for i = 1, flowering and 12 or 0 do
    local out, up = i <= 7 and 0.17 or 0.08, i <= 7 and 0.09 or 0.16
    list[#list + 1] = {
      lathe = { { 0, 0 }, { 0.035, 0.1 }, { 0, 0.19 } }, sides = 4, tilt = math.deg(math.atan(out, up)),
      turn = i * (i <= 7 and 360 / 7 or 72), at = { x, 0.03, z }, material = lotus,
    }
  end
  return list
end

---A plum tree that leans towards +Z. Also gives the points along its twigs, where it flowers.
---@param between fun(low: number, high: number): number
---@return table[] shapes, Point[] twigs
function eastern.plum_tree(between)
  local list, twigs = {}, {}
  local function grow(from, way, length, radius, forks)
    local path = { from }
    for i = 1, 3 do
      way = { way[1] + between(-0.35, 0.35), way[2] + between(-0.15, 0.2), way[3] + between(-0.35, 0.35) }
      local step, last = length / 3 / math.sqrt(way[1] ^ 2 + way[2] ^ 2 + way[3] ^ 2), path[i]
      path[i + 1] = { last[1] + way[1] * step, last[2] + way[2] * step, last[3] + way[3] * step }
      -- Boughs stay above the statues' heads.
      if forks < 3 then path[i + 1][2] = math.max(path[i + 1][2], 2.7) end
      list[#list + 1] = {
        sweep = shapes.round(radius * (1.1 - 0.1 * i), forks > 1 and 6 or 3), along = { last, path[i + 1] },
        front = { 1, 0.1, 0.3 }, material = bark,
      }
      if forks < 2 then twigs[#twigs + 1] = path[i + 1] end
    end
    local first = between(0, 2 * math.pi)
    for i = 1, forks > 0 and 3 or 0 do
      local angle = first + i * 2.1
      local onward = {
        0.4 * way[1] + math.sin(angle), 0.1 + 0.14 * forks, 0.4 * way[3] + math.cos(angle) + 0.3,
      }
      grow(path[i == 1 and forks < 3 and 3 or 4], onward, length * 0.62, radius * 0.55, forks - 1)
    end
  end
  grow({ 0, -0.1, 0 }, { 0, 2.4, 0.25 }, 2.9, 0.22, 3)
  return list, twigs
end

return eastern
