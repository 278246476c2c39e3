-- An armoured man in the saddle of `parts.horse`, with a shield and a flail.

local S = require "parts.shapes"
local armour = require "parts.armour"
local humanoid = require "parts.humanoid"
local tracks = require "parts.tracks"

local size, seat = 0.8, { 0, 0.79, -0.04 }
local haft, links = 0.24, 0.21

local figure = humanoid.new {
    size = size, extra = { { name = "cloak", parent = "chest", at = { 0, 0.88, -0.1 } } },
}

-- His legs never leave the stirrups, and each bone costs the horse a shard.
local unused = { plinth = true, shoulder = true, thigh = true, shin = true, foot = true }

local function mount()
    local lift, bones = tracks.sum(seat, figure.joints.hips, -1), {}
    for _, bone in ipairs(figure.bones) do
        if not unused[bone.name:match("%a+")] then
            bone.at, bone.parent = tracks.sum(bone.at, lift), bone.parent or "barrel"
            bone.handle = bone.handle and tracks.sum(bone.handle, lift)
            figure.joints[bone.name], bones[#bones + 1] = bone.at, bone
        end
    end
    return bones
end

local body = mount()
local swivel = figure:tip("hand.R", haft)[2]
local ball = tracks.sum(swivel, { 0, -links * size, 0 })

local rider = {
    joints = figure.joints,
    haft = haft * size,
    ball = { "ball", ball },
    bones = S.join(body, {
        { name = "chain", parent = "hand.R", at = swivel },
        { name = "ball", parent = "chain", at = tracks.sum(swivel, { 0, -0.085 * size, 0 }) },
    }),
}

local function greatHelm()
    local barrel = S.loft {
        { -0.03, 0.078, 0.092, z = 0.008, square = -0.15 }, { 0.08, 0.082, 0.1, z = 0.01, square = -0.2 },
        { 0.15, 0.068, 0.078, z = 0.004 }, { 0.172, 0.03, 0.035 },
    }
    local cross = S.box(0.024, 0.3, 0.2):at(0, 0.05, 0.1):add(S.band(0.06, 0.108)):metal()
    local sights = S.box(0.06, 0.016, 0.1):at(0.043, 0.084, 0.095):mirror()
    local breaths = S.box(0.011, 0.042, 0.05):at(0, 0.018, 0.095):ring(22)
        :clip(S.box(0.1, 1, 0.2):at(0.068, 0, 0.13))
    local coronet = S.lathe { { 0, 0.15 }, { 0.046, 0.15 }, { 0.036, 0.176 }, { 0.02, 0.195 }, { 0, 0.195 } }
    local plume = {}
    for side = -1, 1 do
        local x, lift = side * 0.022, 0.025 * (1 - math.abs(side))
        plume[side + 2] = S.tube({
            { 0, 0.165, 0, 0.014 }, { x * 0.6, 0.215 + lift, -0.025, 0.026 },
            { x * 1.2, 0.21 + lift, -0.095, 0.028 },
            { x * 1.6, 0.14 + lift, -0.14, 0.019 }, { x * 1.3, 0.075 + lift, -0.16, 0.006 },
        }, 3)
    end
    return barrel:emboss(cross, 0.005):carve(sights:add(breaths:mirror())):add(S.union(plume))
        :add(coronet:metal())
end

local function shield()
    local outline = S.symmetric(S.join(
        S.curve({ { 0, -0.23 }, { 0.08, -0.14 }, { 0.125, -0.01 }, { 0.13, 0.13 } }, 3), { { 0, 0.15 } }
    ))
    local rim = S.box(1, 1, 1):carve(S.extrude(outline, 2):scale(0.85))
    local ring = S.cylinder(0.07, 0, 0.1):carve(S.cylinder(0.04, -0.1, 0.2)):turn(90):scale(1, 1.15, 1)
    local horseshoe = ring:carve(S.box(0.056, 0.1, 0.3):at(0, 0.07, 0))
        :add(S.box(0.04, 0.022, 0.1):at(0.048, 0.07, 0.05):mirror())
    return S.extrude(outline, 0.022):emboss(rim:add(horseshoe):metal(), 0.006)
        :turn(0, 0, 90):bend(-0.3):turn(0, 0, -90)
end

local function flailHaft()
    local cap = S.lathe { { 0, -0.04 }, { 0.02, -0.04 }, { 0.025, -0.008 }, { 0.012, 0.006 }, { 0, 0.006 } }
    local pommel, guard = S.ball(0.025):at(0, -0.075, 0), S.cylinder(0.03, 0.052, 0.066)
    local fittings = S.union { cap:at(0, haft - 0.006, 0), pommel, guard }
    return S.cylinder(0.017, -0.07, haft - 0.02):add(fittings:metal())
end

local function flailHead()
    local link = S.torus(0.016, 0.008):scale(1, 1, 1.5):turn(90)
    local spike = S.limb({ 0, 0, 0.04 }, { 0, 0, 0.098 }, 0.023, 0.004)
    local star = S.union {
        S.ball(0.06), spike:ring(6), spike:turn(48):ring(4), spike:turn(-48):ring(4):turn(0, 45, 0),
        spike:turn(90),
    }
    local crossed = link:turn(0, 90, 0)
    local tip = S.union { link:at(0, -0.1, 0), crossed:at(0, -0.136, 0), star:scale(1.15):at(0, -links, 0) }
    return S.union { link:at(0, -0.022, 0), crossed:at(0, -0.062, 0), tip:bone("ball") }:metal()
end

local function leg()
    local hip, thigh, shin = { 0.07, -0.02, 0 }, { -42, 0, 36 }, { 12, 0, 3 }
    local knee = tracks.sum(hip, tracks.turned({ 0, -0.245, 0 }, thigh))
    local ankle = tracks.sum(knee, tracks.turned({ 0, -0.24, 0 }, shin))
    local stirrup = S.torus(0.056, 0.011):turn(90):at(0, -0.03, 0.06):metal()
    return S.union {
        armour.cuisse():turn(table.unpack(thigh)):at(hip),
        armour.greave():turn(shin[1], 15, shin[3]):at(knee),
        armour.sabaton():add(stirrup):turn(-4, 14, 0):at(ankle),
    }:scale(size):at(seat):bone("barrel")
end

local function cloak()
    local bell = S.loft {
        { -0.14, 0.23, 0.22, square = 0.2 },
        { 0.02, 0.19, 0.175, square = 0.2 },
        { 0.16, 0.145, 0.135, square = 0.3 },
        { 0.235, 0.115, 0.105 },
        { 0.28, 0.07, 0.075 },
    }
    local outline = S.extrude(S.symmetric {
        { 0, -0.11 }, { 0.12, -0.08 }, { 0.2, -0.01 }, { 0.13, 0.22 }, { 0.1, 0.3 }, { 0, 0.3 },
    }, 1)
    local hem = S.band(-1, 0.3):carve(outline:grow(-0.024):add(S.band(0.04, 1))):metal()
    local cloth = bell:folds { count = 15, depth = 0.018, from = 0.25, to = 0 }:emboss(hem, 0.004)
        :clip(outline):cut({ 0, 0.25, -0.02 }, { 0, -0.2, 1 }):carve(bell:grow(-0.03):at(0, -0.04, 0))
    return cloth:scale(size):at(figure.joints.chest):skin {
        figure:marker("chest", { 0, 0.22, -0.08 }), { "cloak", figure:point("chest", { 0, -0.05, -0.2 }) },
    }
end

local fine = { cell = 0.0046, detail = 0.8, whole = true }
local plain = { cell = 0.006, detail = 0.7 }

rider.parts = S.join(
    {
        figure:part("head", greatHelm(), { cell = 0.004, detail = 1.2, whole = true }),
        figure:part("chest", armour.cuirass():add(S.cylinder(0.07, 0.2, 0.28)), plain),
        figure:part("hips", armour.fauld(), plain),
        figure:part("hand.L", armour.fist():add(shield():turn(0, 90, 0):turn(90):at(0.055, -0.01, 0)), fine),
        figure:part("hand.R", armour.fist():add(humanoid.held(flailHaft())):flip(), fine),
        { flailHead():scale(size):at(swivel):bone("chain"), cell = 0.0036, detail = 0.8, whole = true },
        { leg():mirror(), cell = 0.005, detail = 0.7 },
        { cloak(), cell = 0.0055, detail = 0.8, whole = true },
    },
    figure:pair("arm", armour.shoulderPlates(1.15):add(armour.sleeve()), plain),
    figure:pair("forearm", armour.vambrace(), plain)
)

return rider
