-- A spectre: an empty hood and a ragged robe that trails to wisps, with long thin hands.

local S = require "parts.shapes"
local motion = require "parts.motion"
local puppet = require "parts.puppet"
local tailor = require "parts.tailor"

local pose, wave = motion.pose, motion.wave
local shoulder, elbow, wrist = { 0.16, 1.14, 0 }, { 0.23, 0.93, 0 }, { 0.25, 0.69, 0 }

local bones = S.join({
    { name = "hips", at = { 0, 0.85, 0 } },
    { name = "chest", parent = "hips", at = { 0, 0.92, 0 } },
    { name = "head", parent = "chest", at = { 0, 1.22, 0.02 } },
}, puppet.arms(shoulder, elbow, wrist))

-- The robe hangs on three chains, so that its tatters part and cross.
local strands, anchors = {}, { { "hips", { 0, 0.86, 0 } }, { "chest", { 0, 1.08, 0 } } }
for i, place in ipairs { { 0.11, 0.07 }, { -0.11, 0.07 }, { 0, -0.12 } } do
    local points = {}
    for link = 1, 5 do
        points[link] = { place[1], 0.98 - link * 0.2, place[2] }
    end
    local links, ties = puppet.chain("rag" .. i .. ".", "hips", points)
    strands[i], bones, anchors = links, S.join(bones, links), S.join(anchors, ties)
end

---A torn strip that hangs from the origin and faces +Z.
local function tatter(length, width, seed)
    local left, right = {}, {}
    for step = 0, 8 do
        local share = step / 8
        local x = 0.3 * width * share * math.sin(seed * 2.4 + share * 7)
        local half = width * 0.5 * (1 - share ^ 1.7) * math.min(0.2 + share * 3, 1)
        left[step + 1] = { x - half - 0.004, -length * share }
        table.insert(right, 1, { x + half + 0.004, -length * share })
    end
    return S.extrude(S.join(left, right), 0.034, width * 0.4, 0.018)
end

local function robe()
    local list = {
        S.loft {
            { 0.42, 0.15, 0.135 }, { 0.62, 0.16, 0.14 }, { 0.88, 0.105, 0.09 }, { 1.08, 0.14, 0.1 },
            { 1.2, 0.1, 0.07 },
        }:folds { count = 12, depth = 0.018, from = 1.25, to = 0.7 }
            :carve(S.ball(0.2, 0.1, 0.2):at(0, 0.4, 0), 0.03),
        S.limb({ 0, 0.55, 0 }, { 0, 0.28, 0 }, 0.1, 0.02):folds { count = 5, depth = 0.01 }:twist(300),
    }
    for i = 1, 11 do
        list[#list + 1] = tatter(0.4 + i * 7 % 5 * 0.06, 0.1, i):turn(i % 3 * 3 - 5):at(0, 0.66, 0.12)
            :turn(0, i * 360 / 11)
    end
    return S.union(list, 0.02):skin(anchors)
end

local function girdle()
    return S.torus(0.108, 0.013):scale(1.05, 1, 0.92):turn(8):at(0, 0.88, 0):metal()
        :add(tailor.chain(6, 0.04):turn(-14):at(0.03, 0.87, 0.108)):bone("hips")
end

local function mantle()
    local list = {
        S.loft { { 1.08, 0.21, 0.135 }, { 1.17, 0.19, 0.115 }, { 1.25, 0.08, 0.075 } }
            :folds { count = 14, depth = 0.01, from = 1.26, to = 1.1 },
    }
    for i, bearing in ipairs { -42, -14, 14, 42, 125, 152, 180, 208, 235 } do
        local length = i > 4 and 0.32 + i % 3 * 0.08 or 0.2 + i % 2 * 0.06
        list[i + 1] = tatter(length, 0.085, i):turn(-10):at(0, 1.15, 0.106):turn(0, bearing):scale(1.45, 1, 1)
    end
    return S.union(list, 0.015):bone("chest")
end

local function hood()
    local cowl = S.loft {
        { 1.19, 0.115, 0.11, z = 0.03 }, { 1.29, 0.122, 0.135, z = 0.035 }, { 1.4, 0.095, 0.135, z = 0.045 },
        { 1.47, 0.04, 0.11, z = 0.06 }, { 1.495, 0.008, 0.06, z = 0.08 },
    }:folds { count = 11, depth = 0.007 }
    local peak = S.tube { { 0, 1.39, -0.03, 0.075 }, { 0, 1.37, -0.14, 0.04 }, { 0.02, 1.25, -0.21, 0.008 } }
    local arch = S.extrude(S.symmetric(S.curve({
        { 0, 1.19 }, { 0.058, 1.24 }, { 0.072, 1.32 }, { 0.042, 1.4 }, { 0, 1.44 },
    }, 3)), 0.3):at(0, 0, 0.13)
    local eye = S.ball(0.019, 0.009, 0.014):turn(0, 0, 22):at(0.032, 1.325, 0.105)
        :add(S.limb({ 0.04, 1.328, 0.1 }, { 0.08, 1.335, 0.04 }, 0.007)):mirror():metal()
    return cowl:add(peak, 0.03):emboss(arch:grow(0.02):at(0, 0, 0.06), 0.008, 0.008):carve(arch, 0.008)
        :add(eye):bone("head")
end

-- The sleeve's rags are sculpted pointing back, so that they hang when the forearm is raised.
local function sleeve()
    local bell = S.loft {
        { -0.22, 0.06, 0.09, z = -0.03 }, { -0.1, 0.052, 0.064, z = -0.012 }, { 0, 0.042, 0.044 },
    }:folds { count = 7, depth = 0.008, from = 0, to = -0.2 }
        :carve(S.ball(0.04, 0.09, 0.064):at(0, -0.23, -0.025))
    local list = { bell }
    for i, length in ipairs { 0.16, 0.25, 0.36 } do
        list[i + 1] = tatter(length, 0.08, i):turn(0, 90):turn(100):at(0, 0.005 - i * 0.06, -0.03)
    end
    return S.limb(shoulder, elbow, 0.055, 0.048):bone("arm.L")
        :add(S.union(list, 0.02):turn(0, 0, 5):at(elbow):bone("forearm.L"), 0.02)
end

local function hand()
    return puppet.hand { length = 2.3, radius = 0.12, tip = 0.05, curl = 17, spread = 13 }:scale(0.062)
        :turn(0, -75):add(S.limb({ 0, 0, 0 }, { -0.008, 0.1, 0 }, 0.014)):at(wrist):bone("hand.L")
end

local function rags(phase, trail)
    local layers = {}
    for i, links in ipairs(strands) do
        layers[i] = puppet.flex(links, function(link)
            local lag = phase - link * 0.17 + i * 0.11
            return { trail + (3 + 3 * link) * wave(lag), 0, (2 + 2.5 * link) * wave(lag + 0.3) }
        end)
    end
    return pose(table.unpack(layers))
end

local function drifting(phase)
    local function arm(lag)
        return {
            ["arm.L"] = { turn = { -14 + 5 * wave(lag), 0, 10 } },
            ["forearm.L"] = { turn = { -56 + 7 * wave(lag - 0.1), 0, 0 } },
            ["hand.L"] = { turn = { 14 + 10 * wave(lag - 0.25), 0, 0 } },
        }
    end
    return pose(rags(phase, 9), arm(phase), puppet.right(arm(phase + 0.3)), {
        hips = { move = { 0, 0.025 * wave(phase), 0 }, turn = { 4, 0, 2 * wave(phase + 0.2) } },
        chest = { turn = { 7, 4 * wave(phase), 0 } },
        head = { turn = { -3, -9 * wave(phase - 0.1), 0 } },
    })
end

local rest = drifting(0)

local function reaching(phase, lunge)
    return pose(rags(phase, 13), puppet.both {
        ["arm.L"] = { move = { 0, 0, 0.03 }, turn = { -100, 4, 0 } },
        ["forearm.L"] = { turn = { -12, 0, -10 } },
        ["hand.L"] = { turn = { -22, 0, 0 }, scale = 1.2 },
    }, {
        hips = { move = { 0, 0.04, lunge }, turn = { 14, 0, 0 } },
        chest = { turn = { 10, 0, 0 } },
        head = { turn = { -20, 0, 8 } },
    })
end

local gathered = pose(rags(0.2, 2), puppet.both {
    ["arm.L"] = { turn = { 10, 0, 34 } }, ["forearm.L"] = { turn = { -105, 0, 0 } },
}, { hips = { move = { 0, 0.05, -0.06 } }, chest = { turn = { -8, 0, 0 } }, head = { turn = { 14, 0, 0 } } })

return {
    bones = bones,
    parts = {
        { robe(), cell = 0.01 }, { girdle(), cell = 0.005, detail = 0.7 }, { mantle(), cell = 0.009 },
        { hood(), cell = 0.0065, detail = 1.3, whole = true },
        { sleeve(), cell = 0.009 }, { sleeve():flip(), cell = 0.009 },
        { hand(), cell = 0.004, detail = 1.4 }, { hand():flip(), cell = 0.004, detail = 1.4 },
    },
    markers = { heart = { "chest", { 0, 1.05, 0.04 } } },
    clips = {
        rest = motion.still(rest),
        drift = motion.sampled(2, drifting),
        reach = {
            { 0, rest }, { 0.2, gathered }, { 0.45, reaching(0.45, 0.1), ease = "out" },
            { 0.7, reaching(0.75, 0.14) }, { 1, rest },
        },
    },
}
