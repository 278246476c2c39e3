-- The land, the water and the trees of the model. Places are those of the map in board.lua.

local S = require "statues.parts.shapes"
local V = require "statues.parts.vector"
local craft = require "year.props.parts.craft"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local mix, chance = paints.mix, kit.chance

local nature = { sea_level = -0.3 }

local function ramp(value, from, to)
  local share = math.max(0, math.min(1, (value - from) / (to - from)))
  return share * share * (3 - 2 * share)
end

---Smooth, from -1 to 1, with features one unit across.
local function noise(x, z)
  local column, row = math.floor(x), math.floor(z)
  local function along(line)
    local left, right = chance(column + 57 * line), chance(column + 1 + 57 * line)
    return left + (right - left) * ramp(x, column, column + 1)
  end
  local back = along(row)
  return back + (along(row + 1) - back) * ramp(z, row, row + 1)
end

---How far outside a rectangle { left, back, right, front } a place is; below 0, inside.
local function outside(x, z, area)
  local across, along = math.max(area[1] - x, x - area[3]), math.max(area[2] - z, z - area[4])
  return math.sqrt(math.max(across, 0) ^ 2 + math.max(along, 0) ^ 2) + math.min(math.max(across, along), 0)
end

local whole = { -1.05, -5.05, 20.85, 9.95 }
local paved = { { 3.55, -1.2, 16.5, 3.5 }, { 6.5, 3.5, 13.5, 6.5 }, { -1.05, 0.45, 2.5, 6.55 } }

local function offshore(x, z)
  local island = math.max(1, math.min(8, math.floor((x + 3) / 2.5)))
  local sea = math.min(outside(x, z, { 3.55, -1.35, 22, 11 }) - 0.05,
    outside(x, z, { -2, 0.45, 2.45, 6.55 }) - 0.05,
    math.sqrt((x - 2.5 * island + 1.75) ^ 2 + (z + 3.65) ^ 2) - 0.92)
  local lake = 0.98 - math.sqrt((x - 17.5) ^ 2 + ((z - 5) / 1.42) ^ 2)
  return math.max(sea, lake) + 0.07 * (noise(2.3 * x, 2.3 * z) - 0.6)
end

function nature.height(x, z)
  local out = offshore(x, z)
  local cliff = ramp(out, 0, 0.42)
  local hills = 0.3 * ramp(x, 19.5, 20.2) * ramp(x, 20.85, 20.4) * ramp(z, 9.9, 9) * (1 + noise(0.9 * z, 3))
  return hills * (1 - cliff) - 0.5 * cliff + 0.5 * cliff * (1 - cliff) * noise(6 * x, 6 * z), out
end

local function ground(area, spacing, paint, floor, point)
  local across, deep = math.ceil((area[3] - area[1]) / spacing), math.ceil((area[4] - area[2]) / spacing)
  local rows = craft.series(deep, function(down)
    return craft.series(across, function(along)
      local x, z = area[1] + along * (area[3] - area[1]), area[2] + down * (area[4] - area[2])
      local y, colour = point(x, z)
      return { x, y, z, colour[1], colour[2], colour[3] }
    end)
  end)
  return { ground = rows, paint = paint, floor = floor }
end

local function blend(from, hex, share) return V.mix(from, mix(hex).colour, share) end

---The land, its paving and the water round it.
function nature.terrain()
  local grass, sea, flags = mix(0x3f6230, { grain = "turf", roughness = 1 }), mix(0x0f3446,
    { grain = "water", roughness = 0.3 }), mix(0x6e685c, { grain = "cobbles", roughness = 0.8 })
  local list = {
    ground(whole, 0.15, grass, nature.sea_level - 0.03, function(x, z)
      local y, out = nature.height(x, z)
      for _, area in ipairs(paved) do
        if outside(x, z, area) < -0.5 then y = -0.4 end
      end
      local colour = blend(grass.colour, 0x74803a,
        ramp(noise(0.9 * x, 0.9 * z) + 0.5 * noise(3 * x, 3 * z), -0.3, 1.1))
      colour = blend(colour, 0x263c22, ramp(x, 19.2, 20))
      colour = blend(colour, 0x4a4e4c, ramp(z, -2, -2.4) * ramp(math.abs(x - 14.5), 2.7, 2.4))
      return y, blend(blend(colour, 0x7a7468, ramp(out, 0, 0.12)), 0x34383a, ramp(y, -0.12, -0.32))
    end),
    ground(whole, 0.2, sea, nature.sea_level - 0.005, function(x, z)
      local out = offshore(x, z)
      local colour = blend(blend(sea.colour, 0x246470, ramp(out, 0.95, 0.25)), 0x8cb4b0,
        0.5 * ramp(out, 0.36, 0.2))
      return nature.sea_level - (out < -0.1 and 0.01 or 0), colour
    end),
  }
  for _, area in ipairs(paved) do
    list[#list + 1] = ground(area, 0.16, flags, nil, function(x, z)
      return 0.008, blend(flags.colour, 0x4c5a3c, 0.7 * ramp(noise(1.4 * x, 1.4 * z), 0, 1))
    end)
  end
  return list
end

local needles = { mix(0x22482f, { grain = "turf" }), mix(0x30583a, { grain = "turf" }),
  mix(0x1c3c30, { grain = "turf" }) }
local leaves = { 0x55802f, 0xb8742a, 0x748c34, 0x9c4424, 0x44702e }

function nature.fir(x, z, height)
  local rows = {}
  for tier = 0, 4 do
    for _, ring in ipairs { { 0.3 - 0.052 * tier, 0.1 + 0.16 * tier, 0.24 },
      { tier < 4 and 0.13 - 0.027 * tier or 0, tier < 4 and 0.3 + 0.16 * tier or 1, 0 } } do
      rows[#rows + 1] = craft.series(10, function(share)
        local angle, spike = 2 * math.pi * share + tier, ring[3] * math.cos(10 * math.pi * share)
        return { ring[1] * (1 + spike) * math.sin(angle), ring[2] - 0.1 * spike,
          ring[1] * (1 + spike) * math.cos(angle) }
      end)
    end
  end
  local y = nature.height(x, z)
  return {
    { sheet = rows, scale = { height, height, height }, at = { x, y, z }, turn = x * 300 % 360,
      material = needles[math.floor(x * 7 + z * 13) % 3 + 1] },
    craft.rod(paints.wood, { x, y, z }, { x, y + 0.2 * height, z }, 0.04 * height),
  }
end

function nature.oak(x, z, height)
  local seed = math.floor(x * 7 + z * 13)
  local crown = kit.many(9, function(share, i)
    return S.ball(0.19 + 0.04 * chance(seed + i)):at(0, 0.8 - 0.34 * share, 0.3 * math.sqrt(share))
      :turn(0, 137 * i + seed)
  end, 0.02):rough { size = 0.09, depth = 0.04 }
  local paint = mix(leaves[seed % 5 + 1], { grain = "turf", roughness = 1 })
  return craft.join(kit.part(crown, paint, 0.04):scale(height):at(x, 0, z),
    craft.rod(paints.wood, { x, 0, z }, { x, 0.5 * height, z }, 0.075 * height, 0.04 * height))
end

function nature.rock(x, y, z, size)
  return kit.part(S.ball(1, 0.8, 0.85):rough { size = 0.7, depth = 0.3, seed = x },
    mix(0x686864, { grain = "turf" }), 0.14, 0.7):scale(size):at(x, y, z)
end

return nature
