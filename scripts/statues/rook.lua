-- A crenellated tower that unfolds into a golem. Its battlements become the shoulders, its gate an apron,
-- and its battered foot the greaves.

local S = require "parts.shapes"
local base = require "parts.base"
local golem = require "parts.golem"
local motion = require "parts.motion"
local tower = require "parts.tower"
local tracks = require "parts.tracks"

local sum, turned, with, wave = tracks.sum, tracks.turned, motion.pose, motion.wave

-- In the bind pose the tower is whole, and the limbs hang through it.
local function limbs(side, sign)
    local shoulder, hip = sign * 0.34, sign * 0.165
    return {
        { name = "pauldron" .. side, parent = "chest", at = { 0, 1, 0 } },
        { name = "arm" .. side, parent = "chest", at = { shoulder, 0.82, 0 } },
        { name = "forearm" .. side, parent = "arm" .. side, at = { shoulder, 0.56, 0 } },
        {
            name = "hand" .. side, parent = "forearm" .. side, at = { shoulder, 0.29, 0 },
            pole = { sign * 0.75, -0.3, -0.9 }, hinge = { 0, 0, -1 },
        },
        { name = "thigh" .. side, parent = "hips", at = { hip, 0.41, 0 } },
        { name = "shin" .. side, parent = "thigh" .. side, at = { hip, 0.14, 0 } },
        {
            name = "foot" .. side, parent = "shin" .. side, at = { hip, -0.12, 0 },
            handle = { hip, -0.23, 0.2 }, pole = { sign * 0.45, 0, 1 }, hinge = { 0, 0, 1 },
        },
        { name = "greave" .. side, parent = "shin" .. side, at = { 0, 0.08, 0 } },
    }
end

local thrown = 1
local merlon = turned({ 0, 1.19, 0.317 }, { 0, tower.bearing(thrown), 0 })

local bones = S.join({
    base.bone,
    { name = "hips", at = { 0, 0.45, 0 } },
    { name = "girdle", parent = "hips", at = { 0, 0.45, 0 } },
    { name = "gate", parent = "girdle", at = { 0, 0.4, 0.27 } },
    { name = "chest", parent = "hips", at = { 0, 0.55, 0 } },
    { name = "head", parent = "chest", at = { 0, 0.9, 0 } },
}, limbs(".L", 1), limbs(".R", -1), { { name = "merlon", parent = "pauldron.L", at = merlon } })

local joints = {}
for _, bone in ipairs(bones) do
    joints[bone.name] = bone.at
end

local function pair(limb, shape, detail)
    local left = shape:at(joints[limb .. ".L"]):bone(limb .. ".L")
    return { { left, cell = 0.007, detail = detail }, { left:flip(), cell = 0.007, detail = detail } }
end

local parts = S.join(
    {
        base.part,
        { tower.flank():bone("greave.L"), cell = 0.007 },
        { tower.flank():bone("greave.L"):flip(), cell = 0.007 },
        { tower.gate():bone("gate"), cell = 0.005, whole = true },
        { tower.girdle():add(tower.rear()):bone("girdle"), cell = 0.007 },
        { tower.shaft():bone("chest"), cell = 0.006, detail = 1.1 },
        { tower.battlement(thrown):bone("pauldron.L"), cell = 0.0065 },
        { tower.battlement():bone("pauldron.L"):flip(), cell = 0.0065 },
        { tower.merlon(tower.bearing(thrown)):bone("merlon"), cell = 0.0065, whole = true },
        { golem.head():at(joints.head):bone("head"), cell = 0.005, whole = true },
        { golem.core():at(joints.chest):bone("hips"), cell = 0.01, detail = 0.5 },
    },
    pair("arm", golem.arm(), 0.75), pair("forearm", golem.forearm(), 0.8), pair("hand", golem.fist(), 0.7),
    pair("thigh", golem.thigh(), 0.7), pair("shin", golem.shin(), 0.7), pair("foot", golem.foot(), 0.6)
)

local function mirrored(point)
    return { -point[1], point[2], point[3] }
end

local function bothSides(keys)
    local pose = {}
    for limb, key in pairs(keys) do
        pose[limb .. ".L"] = key
        pose[limb .. ".R"] = {
            at = key.at, scale = key.scale, move = key.move and mirrored(key.move),
            turn = key.turn and { key.turn[1], -key.turn[2], -key.turn[3] },
        }
    end
    return pose
end

-- The limbs are stowed small, inside the walls.
local stowed = 0.35
local rest = bothSides {
    arm = { move = { -0.22, 0, 0 }, scale = stowed },
    thigh = { move = { -0.09, -0.05, 0 }, scale = stowed },
    greave = { at = joints["greave.L"], scale = 1 / stowed },
}

-- A foot is x, y, z of its toe, then its pitch and yaw. A hand is where the wrist is, from the shoulder, and
-- its knuckles point down at a pitch of 0 and forward at -90. `grip` moves the merlon into the right fist.
local ready = {
    body = { 0, 0.15, -0.02 }, hips = { 2, 0, 0 }, chest = { 9, 0, 0 }, head = { -8, 0, 0 },
    footL = { 0.27, 0, 0.24, 0, 14 }, footR = { -0.28, 0, 0.13, 0, -18 },
    handL = { 0.07, -0.42, 0.19 }, fistL = { -52, -8, 0 }, handR = { -0.07, -0.43, 0.16 },
    fistR = { -48, 8, 0 },
    shrug = { 0, 0 }, gate = { -6 }, grip = { 0 }, merlon = { 1 },
}

local chestLift, pauldronSize = { 0, 0.055, 0 }, 0.68

---@param c Controls
---@return Pose
local function poseOf(c)
    local function onChest(point)
        local fromHips = sum(sum(joints.chest, joints.hips, -1), chestLift)
        local inHips = sum(fromHips, turned(sum(point, joints.chest, -1), c.chest))
        return sum(sum(joints.hips, c.body), turned(inHips, c.hips))
    end
    local function foot(key)
        return { at = { key[1], key[2], key[3] }, turn = { key[4], key[5], 0 } }
    end
    -- A battlement rides back out of the way as its arm goes up.
    local function pauldron(sign, shrug, hand)
        local raised = math.max(hand[2] + 0.25, 0) / 0.7
        return {
            move = { sign * (0.19 + 0.03 * raised), 0.05 * raised - 0.035, -0.05 - 0.15 * raised },
            turn = { 4 - 58 * raised, 0, sign * (shrug - 31) }, scale = pauldronSize,
        }
    end
    -- A shoulder slides forward as its hand crosses the chest, to keep the arm outside the wall.
    local function shoulder(sign, hand)
        return { move = { 0, 0, 0.5 * math.max(0.06 - sign * hand[1], 0) } }
    end
    local wrist = sum(onChest(joints["arm.R"]), c.handR)
    return with(base.sunk, bothSides { greave = { move = { 0.135, -0.17, 0 }, scale = 0.56 } }, {
        hips = { move = c.body, turn = c.hips },
        girdle = { scale = 0.8 }, gate = { turn = { c.gate[1], 0, 0 }, scale = 0.85 },
        chest = { move = chestLift, turn = c.chest },
        head = { move = { 0, 0.09, 0.16 }, turn = c.head, scale = 1.08 },
        ["pauldron.L"] = pauldron(1, c.shrug[1], c.handL), ["pauldron.R"] = pauldron(-1, c.shrug[2], c.handR),
        ["arm.L"] = shoulder(1, c.handL), ["arm.R"] = shoulder(-1, c.handR),
        ["foot.L"] = foot(c.footL), ["foot.R"] = foot(c.footR),
        ["hand.L"] = { at = sum(onChest(joints["arm.L"]), c.handL), turn = c.fistL },
        ["hand.R"] = { at = wrist, turn = c.fistR },
        merlon = c.grip[1] > 0.5 and {
            on = "hand.R", at = sum(joints["hand.R"], { 0.06, -0.22, 0 }), turn = { 180, 0, 0 },
            scale = c.merlon[1],
        } or { scale = c.merlon[1] },
    })
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

local function sole(foot)
    return { foot, sum(joints[foot], { 0, -0.11, 0.2 }) }
end

local knuckles = { "hand.R", sum(joints["hand.R"], { 0, -0.19, 0 }) }

-- The walls part first, and the limbs grow out through the gaps.
local function wake()
    local crouched = poseOf(with(ready, {
        body = { 0, 0.08, -0.02 }, chest = { 14, 0, 0 }, head = { 16, 0, 0 }, shrug = { 14, 14 },
        handL = { 0.14, -0.3, 0.14 }, handR = { -0.14, -0.3, 0.14 },
    }))
    local cracked = with(rest, bothSides {
        pauldron = { move = { 0.07, 0.03, 0 }, turn = { 0, 0, -5 }, scale = 0.94 },
        greave = { at = joints["greave.L"], scale = 1 / stowed },
    }, { hips = { move = { 0, 0.02, 0 } }, chest = { move = { 0, 0.06, 0 }, turn = { 0, 12, 0 } } })
    local stretched = poseOf(with(ready, {
        body = { 0, 0.17, -0.02 }, chest = { 0, 0, 0 }, shrug = { -5, -5 },
    }))
    return {
        { 0, rest }, { 0.12, cracked, ease = "out" }, { 0.46, stretched, via = crouched },
        { 0.6, poseOf(ready) },
        events = { { 0, "grind", { "hips", joints.hips } }, { 0.34, "step", sole("foot.L") } },
    }
end

-- He rolls from foot to foot, and the shoulders jolt after each fall.
local function stomp()
    local gait = { stride = 0.96, lift = 0.11, roll = 24 }
    local function foot(sign, phase)
        local key = motion.footfall({ sign * 0.23, 0, 0.19 }, phase, gait)
        return { key.at[1], key.at[2], key.at[3], math.max(key.turn[1], 0), sign * 10 }
    end
    local result = motion.sampled(0.76, function(phase)
        local swing, side, jolt = wave(phase + 0.22), wave(phase), wave(phase * 2)
        return poseOf(with(ready, {
            body = { 0.035 * side, 0.105 - 0.024 * wave(phase * 2 + 0.1), 0 },
            hips = { 4, -10 * swing, 4 * side },
            chest = { 11 + 3 * jolt, 24 * swing, -8 * side }, head = { -12, -12 * swing, 3 * side },
            footL = foot(1, phase), footR = foot(-1, phase + 0.5), shrug = { -4 * jolt, -4 * jolt },
            handL = { 0.09, -0.43 - 0.04 * swing, 0.1 - 0.16 * swing }, fistL = { -38 + 26 * swing, 0, 0 },
            handR = { -0.09, -0.43 + 0.04 * swing, 0.1 + 0.16 * swing }, fistR = { -38 - 26 * swing, 0, 0 },
            gate = { -18 + 8 * jolt },
        }))
    end)
    result.stride = gait.stride
    result.events = { { 0, "step", sole("foot.L") }, { 0.38, "step", sole("foot.R") } }
    return result
end

local lifted, planted = { 0.27, 0.11, 0.31, 0, 12 }, { 0.27, 0, 0.42, 0, 12 }

-- Both fists go up over the head, and come down as one hammer.
local hammer = clip {
    { 0, ready },
    { 0.14, { body = { 0, 0.08, -0.02 }, chest = { 18, 0, 0 }, footL = ready.footL } },
    { 0.34, {
        handL = { 0.08, 0, 0.44 }, fistL = { -115, -10, 0 }, handR = { -0.08, 0, 0.44 },
        fistR = { -115, 10, 0 },
    } },
    { 0.58, {
        body = { -0.03, 0.17, -0.06 }, hips = { -6, 0, 0 }, chest = { -18, 0, 0 }, head = { 14, 0, 0 },
        footL = lifted,
        handL = { -0.1, 0.48, 0.1 }, fistL = { -195, 0, -25 }, handR = { 0.1, 0.48, 0.1 },
        fistR = { -195, 0, 25 },
        shrug = { 6, 6 }, gate = { -2 },
    } },
    { 0.72, {
        handL = { -0.17, 0.26, 0.4 }, fistL = { -150, 0, -15 }, handR = { 0.17, 0.26, 0.4 },
        fistR = { -150, 0, 15 },
    } },
    { 0.8, {
        body = { 0, 0.08, 0.07 }, hips = { 8, 0, 0 }, chest = { 20, 0, 0 }, head = { -20, 0, 0 },
        footL = planted,
        handL = { -0.22, -0.13, 0.44 }, fistL = { -78, -12, 0 }, handR = { 0.22, -0.13, 0.44 },
        fistR = { -78, 12, 0 },
        shrug = { 4, 4 },
    }, impact = true },
    { 0.98, {
        body = { 0, 0.02, 0.08 }, chest = { 32, 0, 0 }, footL = planted, shrug = { -8, -8 }, gate = { -30 },
        handL = { -0.19, -0.36, 0.3 }, fistL = { -45, -15, 0 }, handR = { 0.19, -0.36, 0.3 },
        fistR = { -45, 15, 0 },
    } },
    { 1.24, { footL = lifted } },
    { 1.4, { footL = ready.footL } },
    { 1.5, {} },
    blow = "crush",
    events = { { 0.64, "swing", knuckles }, { 0.79, "step", sole("foot.L") }, { 0.8, "hit", knuckles } },
}

-- He tears a merlon from his far shoulder and hurls it; another grows in its place.
local hurl = clip {
    { 0, ready },
    { 0.16, { handR = { 0.1, -0.14, 0.46 }, fistR = { -95, 30, 0 } } },
    { 0.33, {
        handR = { 0.34, 0.04, 0.44 }, fistR = { -105, 85, 0 }, head = { 4, 30, 0 }, chest = { 6, -4, -6 },
        handL = ready.handL, fistL = ready.fistL, grip = { 0 }, merlon = { 1 }, footL = ready.footL,
    } },
    { 0.37, { grip = { 1 } } },
    { 0.5, { handR = { -0.06, 0.28, 0.42 }, fistR = { -150, 20, 0 }, merlon = { 2 } } },
    { 0.7, {
        body = { -0.06, 0.14, -0.08 }, hips = { -4, -16, 0 }, chest = { -12, -32, -8 }, head = { 10, 44, 0 },
        handR = { -0.24, 0.3, -0.24 }, fistR = { -200, 0, -15 }, handL = { -0.04, -0.04, 0.46 },
        fistL = { -100, 0, 0 },
        footL = lifted,
    } },
    { 0.88, {
        body = { 0, 0.1, 0.07 }, hips = { 6, 8, 0 }, chest = { 14, 20, -6 }, head = { -16, -24, 0 },
        footL = planted,
        handR = { -0.02, 0.24, 0.44 }, fistR = { -130, 0, 0 }, merlon = { 2 }, shrug = { 0, 14 },
    }, impact = true },
    { 0.91, { merlon = { 0 }, grip = { 1 } } },
    { 1.06, {
        body = { 0.02, 0.05, 0.09 }, chest = { 28, 32, 0 }, head = { -26, -34, 0 }, footL = planted,
        gate = { -26 },
        handR = { 0.16, -0.32, 0.36 }, fistR = { -50, 25, 0 }, handL = { 0.14, -0.38, -0.1 },
        fistL = { -20, 0, 0 },
        shrug = { 0, -6 }, grip = { 0 }, merlon = { 0 },
    } },
    { 1.32, { footL = lifted } },
    { 1.48, { footL = ready.footL } },
    { 1.56, {} },
    blow = "missile",
    events = {
        { 0.35, "grind", knuckles }, { 0.76, "swing", knuckles }, { 0.87, "step", sole("foot.L") },
        { 0.88, "cast", knuckles }, { 1.06, "hit", knuckles },
    },
}

local braced = {
    body = { 0, 0.06, -0.06 }, chest = { 8, 0, 0 }, head = { 14, 0, 0 }, shrug = { 10, 10 },
    handL = { -0.14, 0, 0.42 }, fistL = { -160, 0, -25 }, handR = { 0.14, -0.03, 0.43 },
    fistR = { -160, 0, 25 },
}

local guard = clip { { 0, ready }, { 0.27, with(braced, { body = { 0, 0.04, -0.08 } }) }, { 0.4, braced } }

local function flexed(height)
    return {
        body = { 0, 0.18, -0.02 }, chest = { -12, 0, 0 }, head = { -18, 0, 0 }, shrug = { 18, 18 },
        handL = { 0.2, height, 0.2 }, fistL = { -175, 0, 0 }, handR = { -0.2, height, 0.2 },
        fistR = { -175, 0, 0 },
    }
end

-- He knocks his fists together, and roars.
local victory = clip {
    { 0, ready },
    { 0.16, { handL = { 0.14, -0.24, 0.34 }, handR = { -0.14, -0.24, 0.34 } } },
    { 0.3, {
        body = { 0, 0.06, -0.02 }, chest = { 16, 0, 0 },
        handL = { -0.14, -0.18, 0.38 }, fistL = { -90, -75, 0 }, handR = { 0.14, -0.18, 0.38 },
        fistR = { -90, 75, 0 },
    }, impact = true },
    { 0.6, flexed(0.36) },
    { 0.82, flexed(0.3) },
    { 1.02, { handL = { 0.12, -0.12, 0.4 }, handR = { -0.12, -0.12, 0.4 } } },
    { 1.25, {} },
    events = { { 0.3, "grind", knuckles } },
}

-- His courses jolt on each other, and he stamps back with his arms out like a man on ice.
local react = clip {
    { 0, ready },
    { 0.08, {
        body = { 0, 0.13, -0.08 }, chest = { -8, -4, 0 }, head = { 14, 0, 0 }, shrug = { 18, 12 },
        gate = { -38 }, footR = ready.footR,
    }, impact = true },
    { 0.19, { footR = { -0.3, 0.1, 0.02, 10, -24 } } },
    { 0.3, {
        body = { -0.03, 0.08, -0.15 }, hips = { -6, -10, 0 }, chest = { -16, -8, 6 }, head = { -18, 8, -8 },
        footR = { -0.32, 0, -0.09, 0, -30 }, shrug = { -8, 14 }, gate = { 0 },
        handL = { 0.36, 0.02, 0.22 }, fistL = { -120, 40, 0 }, handR = { -0.38, -0.1, 0.12 },
        fistR = { -95, -45, 0 },
    } },
    { 0.55, {
        body = { -0.04, 0.04, -0.14 }, hips = { -2, -10, 0 }, chest = { -7, -4, 9 }, head = { 2, 12, 12 },
        footR = { -0.32, 0, -0.09, 0, -30 }, shrug = { 4, -6 }, gate = { -14 },
        handL = { 0.33, -0.26, 0.14 }, fistL = { -55, 40, 0 }, handR = { -0.24, -0.42, 0.02 },
        fistR = { -24, -30, 0 },
    } },
    events = { { 0.02, "grind", sole("foot.L") }, { 0.3, "step", sole("foot.R") } },
}

return {
    bones = bones,
    parts = parts,
    markers = { heart = { "chest", { 0, 0.68, 0.1 } } },
    clips = {
        rest = motion.still(rest),
        ready = motion.still(poseOf(ready)),
        wake = wake(),
        walk = stomp(),
        strike = hammer,
        strike2 = hurl,
        guard = guard,
        react = react,
        victory = victory,
    },
}
