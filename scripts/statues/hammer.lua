-- A squat smith behind his anvil, with a maul on his shoulder.

local S = require "parts.shapes"
local V = require "parts.vector"
local base = require "parts.base"
local footwork = require "parts.footwork"
local humanoid = require "parts.humanoid"
local motion = require "parts.motion"
local smithy = require "parts.smithy"
local tracks = require "parts.tracks"

local with, wave = motion.pose, motion.wave

local figure = humanoid.new {
    size = 1.25, shoulders = 0.205, hips = 0.1,
    extra = { { name = "maul", parent = "chest", at = { 0, 0.3, 0.6 } } },
}
-- His legs are a third shorter than another man's.
for _, bone in ipairs(figure.bones) do
    if bone.name ~= "plinth" and not bone.name:find("^foot") then
        local drop = bone.name:find("^shin") and 0.105 or 0.21
        bone.at[2] = bone.at[2] - drop
        if bone.handle then
            bone.handle[2] = bone.handle[2] - drop
        end
    end
end
local butt = figure.joints.maul

local parts = S.join(
    {
        base.part,
        { smithy.anvil():at(-0.01, base.height, 0.265):bone("plinth"), cell = 0.006 },
        { smithy.maul():at(butt):bone("maul"), cell = 0.005, whole = true },
        figure:part("head", smithy.head(), { cell = 0.0034, detail = 1.4, whole = true }),
        figure:part("chest", smithy.torso(), { cell = 0.005, detail = 1.1 }),
        figure:part("hips", smithy.apron(), { cell = 0.005, detail = 0.9 }),
    },
    figure:pair("arm", smithy.arm(), { cell = 0.006, detail = 1.2 }),
    figure:pair("forearm", smithy.forearm()),
    figure:pair("hand", smithy.fist(), { cell = 0.004, whole = true }),
    figure:pair("thigh", smithy.thigh(), { cell = 0.007, detail = 0.6 }),
    figure:pair("shin", smithy.shin(), { cell = 0.006, detail = 0.8 }),
    figure:pair("foot", smithy.boot(), { detail = 0.8 })
)

-- The hands and the maul are as the chest carries them. The right hand is at `grip`, `hold` from the butt.
-- The haft leans by a pitch, yaw and roll, and then spins. `both` moves the left hand to it from `hand`.
local ready = {
    plinth = { -0.44 }, body = { 0, -0.04, -0.02 }, hips = { 3, -8, 0 },
    chest = { 5, 2, 0 }, head = { -6, 6, 0 },
    footL = { 0.2, 0, 0.17, 0, 14 }, footR = { -0.22, 0, 0.02, 0, -24 },
    grip = { -0.13, 0.82, 0.34 }, hold = { 0.36 }, haft = { 8, 0, 46 }, spin = { 90 },
    both = { 1 }, hand = { 0.29, 0.57, 0.1 },
}

---@param c Controls
---@return Pose
local function poseOf(c)
    local shaft = tracks.turned({ 0, 1, 0 }, c.haft)
    local face = tracks.turned(V.turn({ 0, 0, 1 }, "yaw", c.spin[1]), c.haft)
    local low = V.add(c.grip, shaft, -c.hold[1])
    return with(footwork.pose(c), {
        maul = { on = "chest", at = low, aim = face, up = shaft },
        ["hand.R"] = { on = "chest", at = c.grip, aim = shaft, pole = { -0.6, -1, -0.3 } },
        ["hand.L"] = {
            on = "chest", at = V.mix(c.hand, V.add(low, shaft, 0.085), c.both[1]),
            aim = V.mix({ -0.3, 0.2, 1 }, shaft, c.both[1]), pole = { 0.6, -0.5, -0.7 },
        },
    })
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

local shouldered = {
    grip = { -0.21, 0.78, 0.29 }, hold = { 0.12 }, haft = { -36, 0, -1 }, spin = { 90 }, both = { 0 },
}

local rest = with(ready, shouldered, {
    plinth = { 0 }, body = { 0, -0.008, -0.06 }, hips = { 0, 0, 0 }, chest = { 2, 0, 0 }, head = { 0, 10, 0 },
    footL = { 0.2, 0, 0.04, 0, 24 }, footR = { -0.2, 0, 0.04, 0, -24 },
    haft = { -28, 0, -2 }, hand = { 0.25, 0.57, 0.19 },
})

-- He stumps along, rolling from side to side.
local walk = footwork.walk(figure, poseOf, {
    duration = 0.5, stride = 0.62, lift = 0.075, roll = 22, track = 0.15, splay = 12,
    controls = function(phase)
        local swing, side = wave(phase + 0.25), wave(phase)
        return with(ready, shouldered, {
            body = { 0.03 * side, -0.05 - 0.016 * wave(phase * 2 + 0.15), 0 },
            hips = { 4, -10 * swing, 3 * side }, chest = { 6 + 2 * wave(phase * 2), 17 * swing, -8 * side },
            head = { -8, -6 * swing, 4 * side }, haft = { -38 - 3 * wave(phase * 2 - 0.1), 0, 4 },
            hand = { 0.37, 0.52 - 0.03 * swing, 0.1 - 0.15 * swing },
        })
    end,
})

local face = { "maul", V.add(butt, { 0, smithy.haft - 0.04, smithy.face }) }
local stepping, stepped = { 0.21, 0.06, 0.23, -8, 18 }, { 0.22, 0, 0.29, 0, 24 }

-- He winds right round, and the maul comes through sideways and drags him after it.
local sweep = clip {
    { 0, ready },
    { 0.2, { grip = { -0.14, 0.76, 0.35 }, hold = { 0.26 }, haft = { 50, -60, 0 }, footL = ready.footL } },
    { 0.5, {
        body = { -0.07, -0.07, -0.06 }, hips = { 0, -36, 0 }, chest = { 0, -42, -6 }, head = { 0, 62, 0 },
        grip = { -0.14, 0.8, 0.33 }, hold = { 0.22 }, haft = { 62, -78, 0 }, spin = { 90 }, footL = stepping,
        footR = ready.footR,
    } },
    { 0.62, { hips = { 2, -10, 0 }, chest = { 2, -32, -4 }, haft = { 74, -92, 0 }, footL = stepped } },
    { 0.76, {
        body = { 0.05, -0.07, 0.02 }, hips = { 2, 26, 0 }, chest = { 2, 22, 0 }, head = { 0, -44, 0 },
        grip = { -0.08, 0.75, 0.37 }, haft = { 88, -88, 0 }, footR = { -0.22, 0, 0.02, 26, -6 },
    }, impact = true },
    { 1, {
        body = { 0.08, -0.08, 0.05 }, hips = { 4, 42, 0 }, chest = { 0, 40, 6 }, head = { 0, -58, 0 },
        grip = { -0.06, 0.78, 0.41 }, hold = { 0.22 }, haft = { 84, -35, 0 }, footL = stepped,
        footR = { -0.22, 0, 0.02, 34, 4 },
    } },
    { 1.3, { haft = { 30, -10, 25 }, footL = stepping, footR = ready.footR } },
    { 1.55, {} },
    blow = "crush",
    events = { { 0.6, "swing", face }, { 0.62, "step", figure:sole("foot.L") }, { 0.76, "hit", face } },
}

local overhead = {
    body = { 0, -0.01, -0.06 }, hips = { -5, -14, 0 }, chest = { -14, -10, 0 }, head = { 12, 20, 0 },
    grip = { -0.1, 1.13, 0.25 }, hold = { 0.22 }, haft = { -42, 0, 26 }, spin = { 0 },
}

-- The blow of his trade: both feet leave the floor, and the maul rebounds as from the anvil.
local forge = clip {
    { 0, ready },
    { 0.18, { body = { 0, -0.09, -0.02 }, chest = { 14, 0, 0 }, grip = { -0.1, 0.8, 0.35 } } },
    { 0.5, with(overhead, { footL = ready.footL, footR = ready.footR }) },
    { 0.66, {
        body = { 0, 0.09, -0.07 }, chest = { -8, 0, 0 }, grip = { -0.06, 1.12, 0.3 }, haft = { -34, 0, 22 },
        footL = { 0.2, 0.12, 0.17, 20, 14 }, footR = { -0.22, 0.11, 0.02, 25, -24 },
    } },
    { 0.8, {
        body = { 0, -0.1, -0.12 }, hips = { 8, 8, 0 }, chest = { 12, 10, 0 }, head = { -18, -16, 0 },
        grip = { -0.02, 0.78, 0.41 }, hold = { 0.22 }, haft = { 46, -28, 0 }, spin = { 0 },
        footL = ready.footL, footR = ready.footR,
    }, impact = true },
    { 0.92, { body = { 0, -0.14, -0.1 }, chest = { 22, 10, 0 }, haft = { 70, -26, 0 } } },
    { 1.06, { chest = { 16, 8, 0 }, haft = { 58, -26, 0 }, hold = { 0.22 }, spin = { 0 } } },
    { 1.5, {} },
    blow = "crush",
    events = { { 0.66, "swing", face }, { 0.795, "step", figure:sole("foot.L") }, { 0.8, "hit", face } },
}

local guard = clip {
    { 0, ready },
    { 0.26, { body = { 0, -0.12, -0.08 }, grip = { -0.2, 1.02, 0.33 } } },
    { 0.4, {
        body = { 0, -0.1, -0.07 }, chest = { 0, 8, 0 }, head = { 12, 0, 0 },
        grip = { -0.2, 0.99, 0.34 }, hold = { 0.48 }, haft = { 0, 0, 80 },
    } },
}

-- He shakes the maul aloft in one hand, and thumps his chest with the other.
local victory = clip {
    { 0, ready },
    { 0.16, { body = { 0, -0.1, -0.02 }, chest = { 14, 0, 0 }, both = { 1 } } },
    { 0.44, {
        body = { 0, -0.015, 0 }, chest = { -12, 8, -8 }, head = { -18, -8, 0 }, both = { 0 },
        grip = { -0.33, 1.28, 0.14 }, hold = { 0.3 }, haft = { 6, 0, 8 }, hand = { 0.36, 0.82, 0.3 },
    } },
    { 0.56, { hand = { 0.12, 0.8, 0.26 }, grip = { -0.35, 1.18, 0.16 } }, impact = true },
    { 0.68, { hand = { 0.28, 0.82, 0.34 }, grip = { -0.33, 1.29, 0.14 } } },
    { 0.8, {
        hand = { 0.12, 0.8, 0.26 }, both = { 0 }, chest = { -9, 6, -6 }, haft = { 6, 0, 14 },
    }, impact = true },
    { 1.2, {} },
}

local wake = clip {
    { 0, rest },
    { 0.18, {
        plinth = { -0.1 }, body = { 0, -0.08, -0.06 }, head = { -10, -8, 8 }, both = { 0 },
        footL = { 0.2, 0.02, 0.05, 0, 22 },
    } },
    { 0.34, { grip = { -0.19, 0.9, 0.33 }, haft = { -4, 0, 18 }, footL = { 0.2, 0.07, 0.12, -8, 16 } } },
    { 0.55, ready },
    events = { { 0, "grind", figure:sole("foot.R") }, { 0.53, "step", figure:sole("foot.L") } },
}

-- The maul is knocked out wide, and its weight drags him round.
local react = clip {
    { 0, ready },
    { 0.08, {
        body = { 0, -0.05, -0.08 }, chest = { -10, 0, 0 }, head = { 16, 4, 0 }, both = { 0.8 },
        haft = { -6, 0, 46 }, footR = ready.footR,
    }, impact = true },
    { 0.18, { footR = { -0.24, 0.07, -0.07, 12, -34 } } },
    { 0.29, {
        body = { -0.04, -0.08, -0.13 }, hips = { -6, -18, 0 }, chest = { -15, -10, 6 },
        head = { -14, 12, -6 },
        footR = { -0.26, 0, -0.17, 0, -44 }, grip = { -0.48, 0.8, 0.2 }, haft = { 0, 0, 52 },
        both = { 0 }, hand = { 0.56, 0.9, 0.16 },
    } },
    { 0.52, {
        body = { -0.06, -0.12, -0.12 }, hips = { -2, -16, 0 }, chest = { -5, -6, 12 }, head = { 6, 20, -12 },
        footR = { -0.26, 0, -0.17, 0, -44 }, grip = { -0.48, 0.6, 0.12 }, haft = { 24, 40, 92 },
        both = { 0 }, hand = { 0.55, 0.68, 0.14 },
    } },
    events = { { 0.29, "step", figure:sole("foot.R") } },
}

return {
    bones = figure.bones,
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.08, 0.1 }) },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = walk,
        strike = sweep,
        strike2 = forge,
        guard = guard,
        react = react,
        victory = victory,
    },
}
