-- How a picture is set: a place, some models in it, and light.

local V = require "statues.parts.vector"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local chance = kit.chance

local staging = {}
local balls = { snitch = true, bludger = true }

local function colour(hex, strength) return V.add({ 0, 0, 0 }, paints.mix(hex).colour, strength or 1) end

---A model, whose name begins with "thing:" unless it says otherwise.
---@param more? table `y`, `z`, `yaw`, `pitch`, `roll`, `swing`, and `dye`, which is a display colour
function staging.put(name, x, size, more)
  more = more or {}
  return { {
    name = (name:find(":") or balls[name]) and name or "thing:" .. name,
    at = { x, more.y or 0, more.z or 0 }, size = size,
    turn = { more.pitch or 0, more.yaw or 0, more.roll or 0 },
    swing = more.swing, dye = more.dye and colour(more.dye),
  } }
end

local function blot(x, y, radius, hex, strength, lamp)
  return { at = { x, y, 0.3 }, radius = radius, colour = colour(hex, strength), lamp = lamp }
end

---A light with a white heart, which also falls on the models.
function staging.glow(x, y, radius, hex)
  return { blot(x, y, radius, hex, 1.3, true), blot(x, y, 0.35 * radius, 0xffffff, 1.6) }
end

---Light without a heart.
function staging.aura(x, y, radius, hex) return { blot(x, y, radius, hex, 0.25, true) } end

function staging.motes(x, y, spread, hex, count)
  return kit.list(count or 26, function(share, i)
    local angle, out = 2.4 * i + x, spread * math.sqrt(share) * (1 + 0.2 * chance(i))
    return blot(x + out * math.cos(angle), y + out * math.sin(angle), 0.024 + 0.012 * chance(i + 7), hex, 5)
  end)
end

---A ribbon of light along `path(share)`, which gives x and y.
function staging.ribbon(path, width, hex)
  local list = {}
  for step = 0, 110 do
    local x, y = path(step / 110)
    list[#list + 1] = blot(x, y, width, hex, 0.55)
    list[#list + 1] = blot(x, y, 0.3 * width, 0xffffff, 0.8)
  end
  return list
end

function staging.ring(x, y, across, up, hex)
  return staging.ribbon(function(share)
    return x + across * math.sin(2 * math.pi * share), y + up * math.cos(2 * math.pi * share)
  end, 0.05, hex)
end

function staging.spiral(x, y, radius, hex)
  return staging.ribbon(function(share)
    return x + radius * share * math.sin(16 * share), y + radius * share * math.cos(16 * share)
  end, 0.04, hex)
end

function staging.burst(x, y, radius, hex)
  local list = staging.glow(x, y, radius * 1.4, hex)
  for ray = 1, 13 do
    for step = 3, 14 do
      local out = radius * step / 14 * (0.8 + 0.2 * chance(ray))
      list[#list + 1] = blot(x + out * math.cos(ray * 0.483), y + out * math.sin(ray * 0.483),
        0.035 - 0.001 * step, hex, 2)
    end
  end
  return list
end

-- Each has a sky, a horizon, perhaps a floor, and perhaps something at the back.
local places = {
  hall = { 0x0c0c1c, 0x24243c, 0x58545c, "cloister" }, dungeon = { 0x040c08, 0x142c26, 0x54402c, "cloister" },
  library = { 0x140a04, 0x30200f, 0x6c4828, "shelves" }, night = { 0x0c1434, 0x40588c, 0x2c4030, "castle" },
  day = { 0x5888c8, 0xe0c8a0, 0x5c7c3c, "castle" }, dusk = { 0x2c1838, 0xa85838, 0x403830, "castle" },
  forest = { 0x081420, 0x305060, 0x283828, "forest" }, sky = { 0x3868b8, 0xd8d0c0, nil, "hoops" },
}

---@param place string|integer one of `places`, or a colour for a plain ground
---@param ... table[] what `put` and the lights give
function staging.picture(place, ...)
  local set = places[place]
  local picture = {
    centre = { 0, 0.5, 0 }, height = 1.12, props = {}, glows = {},
    sky = colour(set and set[1] or place, not set and 0.12 or 1),
    horizon = colour(set and set[2] or place), floor = set and set[3] and colour(set[3]),
  }
  if set then picture.props = staging.put(set[4], 0.1, 0.8, { z = -1.5 }) end
  for _, list in ipairs { ... } do
    for _, item in ipairs(list) do table.insert(item.name and picture.props or picture.glows, item) end
  end
  return picture
end

---Takes in only so much, round a height.
function staging.close(picture, y, height)
  picture.centre, picture.height = { 0, y, 0 }, height
  return picture
end

return staging
