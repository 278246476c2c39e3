-- What makes a unicorn of `parts.horse`: a muscled body under a cloth, a horn, a beard and a flowing mane.

local S = require "parts.shapes"
local V = require "parts.vector"
local horse = require "parts.horse"

local unicorn = {}

local hornLength, hornPitch, hornRoot = 0.35, 70, { 0, -0.06, 0.06 }
local poll = { 0, 1.1, 0.405 }

---A marker on the horn.
---@param share number 0 at its root, 1 at its point
function unicorn.onHorn(share)
    local point = V.add(hornRoot, V.turn({ 0, hornLength * share, 0 }, "pitch", hornPitch))
    return { "skull", V.add(poll, V.turn(point, "pitch", -40), 1.2) }
end

function unicorn.horn()
    local cone = S.limb({ 0, 0, 0 }, { 0, hornLength, 0 }, 0.03, 0.005)
    local spiral = cone:hair { count = 2, depth = 0.005, wander = 0, from = hornLength * 1.1, to = 0.1 }
        :twist(2600)
    return horse.onHead(spiral:turn(hornPitch):at(hornRoot):metal())
end

---A lock that swells and comes to a point, along a curve.
local function lock(points, radius)
    local swell, path = { 0.75, 1, 0.72, 0.14 }, {}
    for i, point in ipairs(points) do
        path[i] = { point[1], point[2], point[3], radius * swell[i] }
    end
    return S.tube(path, 3)
end

function unicorn.head()
    local beard = S.union {
        lock({ { 0, -0.29, -0.06 }, { 0, -0.31, -0.1 }, { 0, -0.345, -0.125 }, { 0, -0.36, -0.17 } }, 0.019),
        lock({ { 0, -0.25, -0.06 }, { 0, -0.275, -0.1 }, { 0, -0.3, -0.125 }, { 0, -0.31, -0.16 } }, 0.017),
    }
    local forelock = lock({
        { 0.01, 0.02, 0.01 }, { 0.03, -0.01, 0.05 }, { 0.045, -0.06, 0.066 }, { 0.03, -0.13, 0.08 },
    }, 0.018)
    return horse.onHead(S.union { horse.head(), horse.ears(), beard:add(forelock:mirror()):metal() })
end

-- Many thin locks of unequal length, two in three of them gilt.
local function mane()
    local locks = {}
    for i = 0, 13 do
        local y, root = 0.59 - i * 0.034, -0.055 - i * 0.007
        local long = 0.138 - 0.0011 * (i - 6) ^ 2 + 0.018 * math.sin(i * 2.4)
        local wave = 0.016 * math.sin(i * 1.7)
        locks[#locks + 1] = lock({
            { 0, y, root }, { 0.008, y - 0.002, root - long * 0.5 }, { 0, y - 0.06, root - long * 0.9 },
            { 0, y - 0.065 + wave, root - long * 1.4 },
        }, 0.019):metal(i % 3 ~= 2)
        local flank = 0.06 + i * 0.0042
        locks[#locks + 1] = lock({
            { 0.015, y - 0.005, root - 0.01 }, { flank * 0.72, y - 0.03, root + 0.002 },
            { flank + 0.002, y - 0.055 - wave, root + 0.045 },
            { flank + 0.01, y - 0.12 - wave, root + 0.075 },
        }, 0.016):metal(i % 3 ~= 1)
    end
    return S.union(locks):mirror()
end

function unicorn.neck()
    local gullet = S.limb({ 0.075, 0, 0.14 }, { 0.04, 0.5, 0.075 }, 0.02, 0.012):mirror()
    return horse.onNeck(horse.neck():carve(gullet, 0.02):add(mane()))
end

-- A scalloped cloth over the back, where a saddle would be.
local function caparison()
    local scallops = S.cylinder(0.04, -1, 1):turn(0, 0, 90):at(0, 0.545, -0.08):row(3, { 0, 0, 0.075 })
    return S.box(1, 0.4, 0.23):at(0, 0.745, -0.005):add(scallops)
end

-- The cloth's border and its star, and a strap across the breast with a boss on it.
local function trimmings()
    local ray = S.box(1, 0.085, 0.016)
    local star = S.union { ray, ray:turn(60), ray:turn(120) }:at(0, 0.625, -0.005)
    local strap = S.box(1, 0.034, 0.4):turn(14):at(0, 0.585, 0.3)
    return S.union {
        caparison():carve(caparison():grow(-0.016)), star, strap, S.ball(0.045):at(0, 0.575, 0.33),
    }:metal()
end

---The trunk and the legs in one skin.
function unicorn.body()
    local ribs = S.tube({
        { 0, 0.605, -0.2, 0.135 }, { 0, 0.59, -0.07, 0.125 },
        { 0, 0.57, 0.06, 0.148 }, { 0, 0.585, 0.17, 0.15 },
    }, 2):scale(0.92, 1, 1)
    local trunk = S.union({
        ribs, S.ball(0.064, 0.09, 0.07):at(0.052, 0.535, 0.262),
        S.ball(0.055, 0.14, 0.085):turn(-22):at(0.098, 0.615, 0.19),
        S.ball(0.145, 0.125, 0.14):at(0, 0.62, -0.215),
    }, 0.016)
    trunk = trunk:emboss(caparison(), 0.012):emboss(trimmings(), 0.006):bone("barrel")
    local quarter = S.ball(0.07, 0.145, 0.122):turn(-8):at(0.102, 0.545, -0.215):bone("haunch.L")
    return S.union({ trunk, horse.foreleg(), horse.hindleg():add(quarter, 0.02) }, 0.018):mirror()
end

function unicorn.tail()
    local locks = {
        S.tube { { 0, 0.69, -0.31, 0.03 }, { 0, 0.69, -0.38, 0.03 }, { 0, 0.62, -0.42, 0.036 } },
    }
    for i = 0, 6 do
        local x, z = math.sin(i * 2.4) * 0.042, math.cos(i * 2.4) * 0.032
        local tip = 0.2 + i % 3 * 0.06
        locks[#locks + 1] = S.tube({
            { x * 0.3, 0.66, -0.405 + z * 0.3, 0.02 }, { x, 0.54, -0.435 + z, 0.031 },
            { x * 1.3, 0.42, -0.42 + z, 0.029 }, { x * 0.9, tip + 0.06, -0.405 + z * 0.8, 0.018 },
            { x * 1.4, tip, -0.44 + z, 0.004 },
        }, 3)
    end
    return S.union(locks):metal():skin {
        { "barrel", { 0, 0.69, -0.3 } }, { "tail", { 0, 0.62, -0.41 } }, { "switch", { 0, 0.36, -0.41 } },
    }
end

return unicorn
