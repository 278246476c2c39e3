-- A pollard willow, whose boughs end in knuckled clubs.

local S = require "parts.shapes"
local V = require "parts.vector"
local motion = require "parts.motion"
local puppet = require "parts.puppet"

local bones = {
    { name = "roots", at = { 0, 0, 0 } },
    { name = "trunk", parent = "roots", at = { 0, 0.45, 0 } },
}

local function trunk()
    local bole = S.loft {
        { 0, 0.32, 0.31 }, { 0.22, 0.235, 0.225 }, { 0.55, 0.2, 0.2, x = 0.035 },
        { 0.85, 0.25, 0.24, x = -0.02 }, { 1.05, 0.33, 0.32 }, { 1.2, 0.22, 0.22 },
    }:folds { count = 13, depth = 0.028, wander = 1.2 }:twist(48)
    local list = { bole, S.ball(0.24, 0.14, 0.24):at(0, 1.17, 0) }
    for i = 1, 7 do
        local reach, bend = 0.52 + i % 3 * 0.07, (i % 2 - 0.5) * 0.14
        list[#list + 1] = S.tube({
            { 0, 0.3, 0.14, 0.08 }, { 0, 0.1, 0.3, 0.08 }, { bend, 0.04, reach - 0.12, 0.05 },
            { 0, 0, reach + 0.05, 0.018 },
        }, 3):turn(0, i * 51 + i % 3 * 9)
        list[#list + 1] = S.ball(0.11 + i % 3 * 0.015):at(0, 1.05 + i % 2 * 0.07, 0.23):turn(0, i * 51)
    end
    -- Three hollows that might be a scowl.
    local hollows = S.union {
        S.ball(0.07, 0.036, 0.14):turn(0, 0, 26):at(0.095, 0.85, 0.25):mirror(),
        S.ball(0.07, 0.135, 0.15):turn(0, 0, -7):at(0.02, 0.56, 0.22),
    }
    return S.union(list, 0.04):carve(hollows, 0.03)
        :rough { size = { 0.05, 0.14, 0.05 }, depth = 0.012 }:clip(S.band(0, 2))
        :skin { { "roots", { 0, 0.1, 0 } }, { "trunk", { 0, 0.85, 0 } } }
end

---A fist of old cuts at the origin, with new withies springing from it along +Y.
local function knuckles(seed)
    local lumps, shoots = { S.ball(0.13) }, {}
    for i = 1, 7 do
        lumps[i + 1] = S.ball(0.05 + (i + seed) % 3 * 0.008):at(0, 0.115, 0)
            :turn(35 + i * 12, i * 137 + seed * 50)
    end
    local leaf = S.ball(0.02, 0.065, 0.012):at(0, 0.06, 0):metal()
    for i = 1, 5 do
        local length = 0.3 + (i + seed) % 3 * 0.055
        shoots[i] = S.union {
            S.tube({
                { 0, 0.08, 0, 0.02 }, { 0, length * 0.65, 0.01, 0.014 }, { 0, length, 0.05, 0.011 },
            }, 2),
            leaf:turn(50):at(0, length - 0.01, 0.048), leaf:turn(0, 0, 42):at(0, length * 0.68, 0.012),
        }:turn(12 + i * 7, i * 137 + seed * 70)
    end
    return S.union(lumps, 0.018), S.union(shoots)
end

local parts, boughs = { { trunk(), cell = 0.016, detail = 1.2 } }, {}
for i, build in ipairs {
    { 28, 0.5, 1.9 }, { 92, 0.66, 1.72 }, { 150, 0.42, 2 }, { 208, 0.62, 1.78 }, { 268, 0.5, 1.94 },
    { 326, 0.68, 1.68 },
} do
    local bearing, out, top = table.unpack(build)
    local crook = (i % 2 - 0.5) * 0.12
    local path = {
        { 0, 1.06, 0.2, 0.11 }, { crook, 1.06 + (top - 1.06) * 0.3, 0.2 + out * 0.42, 0.075 },
        { -crook, 1.06 + (top - 1.06) * 0.66, out * 0.95, 0.06 }, { 0, top, out, 0.068 },
    }
    local joints = {}
    for link, point in ipairs(path) do
        joints[link] = V.turn(point, "yaw", bearing)
    end
    local links, anchors = puppet.chain("bough" .. i .. ".", "trunk", joints)
    local club, withies = knuckles(i)
    local function placed(shape)
        return shape:turn(10):at(0, top, out):bone(links[3].name)
    end
    local burl = S.ball(0.055):at(crook + 0.04, path[2][2], path[2][3] + 0.03)
    local wood = S.union({ S.tube(path, 3), burl, placed(club) }, 0.035)
        :rough { size = { 0.04, 0.12, 0.04 }, depth = 0.013, seed = i }
    parts[#parts + 1] = { wood:add(placed(withies)):turn(0, bearing):skin(anchors), cell = 0.0115 }
    bones = S.join(bones, links)
    boughs[i] = { links = links, bearing = bearing, joints = joints, path = path }
end

local function track(keys, time)
    for i = 2, #keys do
        local from, to = keys[i - 1], keys[i]
        if time <= to[1] then
            local share = math.max((time - from[1]) / (to[1] - from[1]), 0)
            return from[2] + (to[2] - from[2]) * (to.whip and share ^ 2.2 or share * share * (3 - 2 * share))
        end
    end
    return 0
end

-- 1 is a bough at the bottom of its blow. The outer links follow the inner ones.
local lash = {
    { 0.04, 0 }, { 0.42, -0.2 }, { 0.64, 1, whip = true }, { 0.72, 1 }, { 0.82, 0.9 }, { 0.9, 0.93 },
    { 1.3, 0 },
}
local strikeAngles = { 110, 132, 148 }
local strikeLink = 0.5 -- The inner links stretch to this, so that short boughs reach the floor too.

local function lay(pose, bough, time, crouch)
    local at = V.add(bough.joints[1], { 0, crouch, 0 })
    for link, bone in ipairs(bough.links) do
        local span = V.add(bough.path[link + 1], bough.path[link], -1)
        local share = track(lash, time - link * 0.012)
        local pitch = share * (strikeAngles[link] - math.deg(math.atan(span[3], span[2])))
        local function swung(way)
            return V.turn(V.turn(V.turn(way, "yaw", -bough.bearing), "pitch", pitch), "yaw", bough.bearing)
        end
        local stretch = 1 + (strikeLink / V.length(span) - 1) * math.max(share, 0)
        pose[bone.name] = { at = at, aim = swung { 0, 0, 1 }, up = swung { 0, 1, 0 } }
        at = V.add(at, swung(V.add(bough.joints[link + 1], bough.joints[link], -1)), stretch)
    end
end

local thrash = motion.sampled(1.4, function(phase)
    local time = phase * 1.4
    local crouch = -0.14 * track(lash, time)
    local pose = { trunk = { move = { 0, crouch, 0 } } }
    for i, bough in ipairs(boughs) do
        lay(pose, bough, time + (i % 3 - 1) * 0.018, crouch)
    end
    return pose
end)
thrash.events = { { 0.7, "hit", { "roots", { 0, 0, 0 } } } }

return {
    bones = bones,
    parts = parts,
    markers = { heart = { "trunk", { 0, 0.9, 0.1 } } },
    clips = { rest = motion.still {}, thrash = thrash },
}
