-- Hair and hats, for the heads of heads.lua. Each function takes a display colour.

local S = require "statues.parts.shapes"
local kit = require "year.props.parts.kit"
local paints = require "year.props.parts.paints"
local part, many, chance = kit.part, kit.many, kit.chance

local hair = {}

local function dressed(hex, ...)
  return part(S.union({ ... }, 0.05), paints.mix(hex, { roughness = 0.55 }), 0.06, 1.3)
end

---A point over the scalp: degrees round from the nose, degrees down from the crown, and how far out.
local function over(bearing, tilt, out, radius)
  local round, down, reach = math.rad(bearing), math.rad(tilt), 1 + out
  return { 0.9 * reach * math.sin(down) * math.sin(round), 0.12 + reach * math.cos(down),
    0.98 * reach * math.sin(down) * math.cos(round) - 0.03, radius }
end

local function lock(from, to, spring, radius)
  return S.tube({
    over(from[1], from[2], 0, radius),
    over((from[1] + to[1]) / 2, (from[2] + to[2]) / 2, 0.05 + 0.3 * spring, radius),
    over(to[1], to[2], 0.03 + spring, 0.035),
  }, 2)
end

---@param line? number the height of the hairline over the brow
local function cap(line)
  return S.ball(0.97, 1.07, 1.06):at(0, 0.14, -0.05):cut({ 0, line or 0.62, 0.85 }, { 0, -0.8, 0.62 }, 0.05)
end

local function fringe(count, sweep, down)
  return many(count, function(share, i)
    local bearing = 130 * share - 65
    return lock({ bearing * 0.6 - sweep, 18 },
      { bearing + sweep, down + 5 * chance(i) + math.abs(bearing) / 5 }, 0.02, 0.17)
  end)
end

local function combed(down, spring)
  return many(11, function(share, i)
    local bearing = 80 + 200 * share
    return lock({ bearing, 15 }, { bearing + 9 * chance(i), down + 22 * math.sin(share * math.pi) }, spring,
      0.18)
  end)
end

function hair.wild(hex)
  return dressed(hex, cap(), fringe(5, -14, 55), combed(88, 0.1),
    many(15, function(share, i)
      local bearing, tilt = i * 137, 8 + 62 * share
      return lock({ bearing, tilt * 0.5 }, { bearing + 25 * chance(i), tilt + 12 }, 0.46 - 0.2 * share, 0.2)
    end))
end

function hair.mop(hex) return dressed(hex, cap(), fringe(8, 4, 68), combed(100, 0.13)) end

function hair.parted(hex)
  return dressed(hex, cap(0.7), combed(86, 0.08), fringe(4, -28, 50),
    many(6, function(share)
      return S.tube({
        over(35 + 100 * share, 48 - 30 * math.sin(share * 3), 0.03, 0.12),
        over(-20 - 100 * share, 42 - 25 * math.sin(share * 2.6), 0.12, 0.2),
        over(-62 - 75 * share, 72, 0.03, 0.07),
      }, 3)
    end))
end

local function backswept()
  local strands = many(9, function(share)
    local roll = 150 * share - 75
    local function at(angle, radius)
      return { 0, 0.98 * math.cos(math.rad(angle)), 1.02 * math.sin(math.rad(angle)), radius }
    end
    return S.tube({ at(50 - math.abs(roll) / 4, 0.07), at(15, 0.15), at(-35, 0.15), at(-80, 0.1) }, 3)
      :turn(0, 0, roll):scale(0.9, 1, 1):at(0, 0.13, -0.04)
  end)
  return cap(0.78):add(strands, 0.03)
end

function hair.slick(hex) return dressed(hex, backswept()) end

local function falling(count, length, spread, wave, radius)
  return many(count, function(share, i)
    local bearing = 62 + 236 * share
    local points = { over(bearing * 0.9 + 18, 10, 0, 0.12), over(bearing, 50, 0.02, radius),
      over(bearing, 92, 0.02 + 0.3 * spread, radius) }
    local front = share < 0.1 or share > 0.9
    for step = 1, 4 do
      local down = step / 4
      local point = over(bearing + wave * (step % 2 * 2 - 1) * (1 + 0.5 * chance(i)), 90,
        0.02 + spread * (0.5 + 0.5 * down), radius * (step == 4 and 0.3 or 1.05))
      point[2] = -down * length * (1 + 0.1 * chance(i + 9))
      point[3] = point[3] + down * (front and 0.55 or -0.35)
      points[#points + 1] = point
    end
    return S.tube(points, 2)
  end, 0.04)
end

function hair.long(hex, length, wave) return dressed(hex, cap(0.72), falling(15, length, 0.1, wave, 0.22)) end

---A great mass of curls.
function hair.bushy(hex, length, wildness)
  local curls = many(46, function(share, i)
    local bearing = 58 + i * 151 % 244
    local point = over(bearing, 20 + 90 * math.min(share * 1.5, 1), 0.08 + 0.52 * share)
    point[2] = point[2] - length * math.max(share - 0.55, 0) * 2
    local out = wildness * (0.7 + 0.3 * chance(i))
    return S.tube({ { 0, 0.3, -0.1, 0.2 }, { 0.12, 0, 0.1, 0.24 }, { -0.14, -0.3, 0.3 * out, 0.2 },
      { 0.25 * chance(i + 3), -0.5, out, 0.06 } }, 2):turn(0, bearing):at(point[1], point[2], point[3])
  end, 0.06)
  return dressed(hex, cap(0.7), fringe(4, 0, 46), S.ball(1.3, 1.1 + 0.3 * length, 0.95):at(0, -0.25, -0.5),
    curls:rough { size = { 0.13, 0.3, 0.13 }, depth = 0.07 })
end

function hair.ponytail(hex)
  local tail = many(4, function(_, i)
    local x = 0.12 * chance(i)
    return S.tube({
      { 0, 0.95, -0.7, 0.2 }, { 0.35 + x, 1.4, -1.15, 0.26 }, { 1.1 + x, 0.7, -1.3 + x, 0.33 },
      { 1.45 - x, -0.6, -0.95 - x, 0.28 }, { 1.8 + 3 * x, -1.7 + 2 * x, -0.8, 0.04 },
    }, 3)
  end)
  return dressed(hex, backswept(), fringe(7, 0, 66), tail, lock({ 60, 50 }, { 66, 135 }, 0.2, 0.14):mirror())
end

function hair.plait(hex)
  local path = S.curve({ { 0.2, -0.3, -0.95 }, { 0.85, -0.9, -0.4 }, { 1, -1.4, 0.55 }, { 0.85, -3.2, 1.1 } },
    4)
  return dressed(hex, backswept(),
    many(#path, function(share, i)
      return S.ball(0.2, 0.32 - 0.08 * share, 0.2):turn(0, 0, i % 2 * 70 - 35):at(path[i])
    end))
end

function hair.balding(hex)
  return dressed(hex,
    many(13, function(share, i)
      local bearing = 70 + 220 * share
      return lock({ bearing, 62 }, { bearing + 14 * chance(i), 100 + 16 * chance(i + 4) }, 0.4, 0.19)
    end))
end

function hair.curls(hex)
  return dressed(hex, cap(0.7),
    many(34, function(share, i)
      local bearing = i * 137 % 360
      local point = over(bearing, share * (math.abs(bearing - 180) > 125 and 50 or 105), 0.03)
      return S.ball(0.27):at(point[1], point[2], point[3])
    end))
end

function hair.hood(hex, peak)
  local cowl = S.union({
    S.ball(1.2, 1.35, 1.3):at(0, 0.05, -0.02), S.ball(1.3, 0.6, 1.15):at(0, -1.05, -0.1),
    S.tube({ { 0, 0.6, -0.2, 0.85 }, { 0, 0.9 + 0.5 * peak, -0.6, 0.42 },
      { 0, 0.3 + 2 * peak, -1.5 + peak, 0.06 } }),
  }, 0.3):folds { count = 11, depth = 0.06 }:carve(S.ball(0.9, 1.18, 1.3):at(0, -0.12, 0.75), 0.1)
  return part(cowl, paints.mix(hex), 0.08, 1.2)
end

function hair.pointed_hat(hex, band)
  local cone = S.tube(
    { { 0, 0.75, 0, 0.92 }, { 0, 1.7, -0.1, 0.5 }, { 0.1, 2.5, -0.3, 0.22 }, { 0.6, 2.8, -0.5, 0.05 } })
    :cut({ 0, 0.66, 0 }, { 0, -1, 0 }):rough { size = { 1, 0.3, 1 }, depth = 0.07 }
  local brim = S.ball(1.7, 0.13, 1.7):at(0, 0.66, 0):rough { size = 0.9, depth = 0.05 }
  return kit.group(part(cone:add(brim, 0.1), paints.mix(hex), 0.07),
    part(S.cylinder(0.97, 0.75, 1.05), band, 0.07)):turn(-12)
end

return hair
