-- A phoenix, with a crest of flames and five long tail plumes.

local S = require "parts.shapes"
local motion = require "parts.motion"
local puppet = require "parts.puppet"
local tailor = require "parts.tailor"
local wings = require "parts.wings"

local pose, wave = motion.pose, motion.wave

local wingBones, wingParts = wings.new {
    shoulder = { 0.07, 0.55, -0.03 }, size = 0.86, blunt = 0, chord = 0.36,
    gilding = S.box(0.2, 0.2, 0.3):turn(0, 0, 45):at(0, 0.02, 0),
}
local spine = {}
for link = 0, 7 do
    spine[link + 1] = { 0, 0.26 - link * 0.22, -0.03 }
end
local tailBones, tailAnchors = puppet.chain("tail", "body", spine)

local bones = S.join({
    { name = "body", at = { 0, 0.4, 0 } },
    { name = "neck", parent = "body", at = { 0, 0.64, 0 } },
    { name = "head", parent = "neck", at = { 0, 0.84, 0 } },
    { name = "legs", parent = "body", at = { 0, 0.3, 0.03 } },
    { name = "toes", parent = "legs", at = { 0, 0.025, 0.03 } },
}, wingBones, tailBones)

local function body()
    local sections = {
        { 0.18, 0.035, 0.035, z = -0.02 }, { 0.3, 0.085, 0.085 }, { 0.46, 0.118, 0.118 },
        { 0.58, 0.098, 0.098 }, { 0.69, 0.052, 0.052 }, { 0.87, 0.036, 0.036 },
    }
    local list = { S.loft(sections) }
    for row, y in ipairs { 0.3, 0.38, 0.46, 0.54, 0.62, 0.7, 0.77 } do
        local count = row > 5 and 7 or 10
        local feather = wings.feather(0.13, row > 5 and 0.045 or 0.07, 0.022, 0):at(0, 0.06, 0):turn(-10)
        list[row + 1] = tailor.sew(sections, feather:metal(row == 6), 0, y):ring(count)
            :turn(0, row * 180 / count)
    end
    return S.union(list):skin {
        { "body", { 0, 0.4, 0 } }, { "body", { 0, 0.56, 0 } }, { "neck", { 0, 0.73, 0 } },
        { "head", { 0, 0.88, 0 } },
    }
end

local function head()
    local skull = S.ball(0.046, 0.048, 0.066):at(0, 0.03, 0.015):add(S.ball(0.04), 0.02)
        :carve(S.ball(0.01, 0.013, 0.018):at(0.043, 0.04, 0.04), 0.004)
    local brow = S.limb({ 0.024, 0.046, 0.068 }, { 0.046, 0.068, -0.005 }, 0.008, 0.007)
    local beak = S.tube { { 0, 0.026, 0.06, 0.024 }, { 0, 0.022, 0.115, 0.015 }, { 0, -0.01, 0.152, 0.003 } }
    local list = { skull:add(brow, 0.006), beak:metal(), S.ball(0.011):at(0.033, 0.04, 0.04):metal() }
    for i, length in ipairs { 0.7, 1, 1.15, 0.85 } do
        list[#list + 1] = S.tube {
            { 0, 0.02, 0, 0.012 }, { 0, 0.09, -0.005, 0.011 }, { 0, 0.14, -0.035, 0.019 },
            { 0, 0.185, -0.04, 0.012 }, { 0, 0.225, -0.02, 0.003 },
        }:scale(length):turn(30 - i * 27):at(0, 0.04, 0.02):metal()
    end
    list[#list + 1] = S.limb({ 0.032, 0.02, 0 }, { 0.07, 0.02, -0.1 }, 0.016, 0.004)
    return S.union(list):mirror():scale(1.2):at(0, 0.84, 0):bone("head")
end

-- A waving ribbon, barbed along its length, that ends in a flame with an eye in it.
local function plume(length, splay)
    local function along(share)
        return splay * share ^ 1.4 + 0.035 * share * math.sin(share * 9 + splay * 8), -length * share
    end
    local left, right = {}, {}
    for step = 0, 23 do
        local x, y = along(step / 23)
        local half = step % 2 == 0 and 0.04 or 0.02
        left[step + 1] = { x - half, y - half * 1.6 }
        table.insert(right, 1, { x + half, y - half * 1.6 })
    end
    local x, y = along(1)
    local flame = S.extrude(S.symmetric(S.curve({
        { 0, -0.26 }, { 0.028, -0.16 }, { 0.072, -0.07 }, { 0.05, 0 }, { 0, 0.03 },
    }, 3)), 0.03, 0.03, 0.018):metal():add(S.ball(0.03, 0.044, 0.024):at(0, -0.065, 0))
    return S.extrude(S.join(left, right), 0.034, 0.02, 0.018):add(flame:turn(0, 0, splay * 36):at(x, y, 0))
end

local function tail()
    local list = {
        plume(1.36, 0), plume(1.12, 0.24):at(0, 0, 0.015), plume(1.12, -0.24):at(0, 0, 0.015),
        plume(0.78, 0.4):at(0, 0, 0.03), plume(0.78, -0.4):at(0, 0, 0.03),
    }
    for i = -2, 2 do
        list[#list + 1] = wings.feather(0.36, 0.08, 0.03, 0):turn(4, 0, i * 15):at(0, 0.04, -0.012)
    end
    return S.union(list):at(0, 0.26, -0.04):skin(tailAnchors)
end

local function legs()
    local toe = S.tube { { 0, 0.022, 0, 0.013 }, { 0, 0.018, 0.05, 0.011 }, { 0, 0.005, 0.085, 0.005 } }
    local foot = S.union {
        S.limb({ 0, 0.18, -0.025 }, { 0, 0.025, 0 }, 0.014, 0.012),
        S.union { toe, toe:turn(0, 40), toe:turn(0, -40) }:bone("toes"), toe:scale(0.7):turn(0, 180),
    }
    return S.limb({ 0, 0.31, 0 }, { 0, 0.18, -0.025 }, 0.045, 0.018):add(foot:metal())
        :at(0.055, 0, 0.03):mirror():bone("legs")
end

-- It stands with its wings raised, and its train on the floor behind it.
local train = { 22, 16, 16, 5, 0, 0, 0 }
local rest = pose(puppet.flex(tailBones, function(link) return { train[link], 0, 0 } end), puppet.both {
    ["wing.L"] = { turn = { 0, 12, 24 } }, ["pinion.L"] = { turn = { 0, -14, 14 } },
}, {
    body = { turn = { 30, 0, 0 } },
    neck = { turn = { -34, 0, 0 } },
    head = { turn = { 6, 0, 0 } },
    legs = { turn = { -30, 0, 0 } },
})

local fly = motion.sampled(0.9, function(phase)
    local heave = -wave(phase)
    return pose(wings.beat(phase), puppet.flex(tailBones, function(link)
        return { 1 + (4 + 1.6 * link) * wave(phase - link * 0.15), 0, 3 * wave(phase - link * 0.12 + 0.3) }
    end), {
        body = { move = { 0, 0.04 * heave, 0 }, turn = { 78 + 3 * heave, 0, 0 } },
        neck = { turn = { -20 + 5 * heave, 0, 0 } },
        head = { turn = { -48 - 8 * heave, 0, 0 } },
        legs = { move = { 0, 0.03, 0.02 }, turn = { -8, 0, 0 }, scale = 0.8 },
        toes = { turn = { 80, 0, 0 } },
    })
end)

return {
    bones = bones,
    parts = S.join({
        { body(), cell = 0.008 }, { head(), cell = 0.0045, detail = 1.5, whole = true },
        { tail(), cell = 0.009 }, { legs(), cell = 0.007 },
    }, wingParts),
    markers = { heart = { "body", { 0, 0.48, 0.03 } } },
    clips = { rest = motion.still(rest), fly = fly },
}
