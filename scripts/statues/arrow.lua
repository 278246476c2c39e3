-- A hooded archer, his longbow drawn at the sky.

local S = require "parts.shapes"
local V = require "parts.vector"
local armour = require "parts.armour"
local base = require "parts.base"
local footwork = require "parts.footwork"
local forester = require "parts.forester"
local humanoid = require "parts.humanoid"
local longbow = require "parts.longbow"
local motion = require "parts.motion"
local tracks = require "parts.tracks"

local with, wave = motion.pose, motion.wave
local figure = humanoid.new { size = 1.14, shoulders = 0.172 }

local parts = S.join(
    {
        base.part,
        figure:part("head", forester.head(), { cell = 0.0036, detail = 1.3, whole = true }),
        figure:part("chest", forester.cape(), { cell = 0.0045 }),
        figure:part("chest", forester.jerkin(), { cell = 0.004 }),
        figure:part("chest", forester.quiver(), { cell = 0.003 }),
        figure:part("hips", forester.skirts(), { cell = 0.0045 }),
    },
    longbow.parts(),
    figure:pair("arm", forester.sleeve(), { detail = 0.8 }),
    figure:pair("forearm", forester.bracer(), { cell = 0.004 }),
    figure:pair("hand", armour.fist():scale(0.92), { cell = 0.0036, whole = true }),
    figure:pair("thigh", forester.hose(), { cell = 0.007 }),
    figure:pair("shin", forester.bootleg(), { cell = 0.004, detail = 0.8 }),
    figure:pair("foot", forester.shoe(), { detail = 0.8 })
)

-- `aim` is the bow's pitch, yaw and cant. `nocked` takes the right hand, and the arrow in it, from `hand` to
-- the string; `arrow` is 0 while he has none.
local ready = {
    plinth = { -0.1 }, body = { 0, -0.05, 0 }, hips = { 3, -32, 0 },
    chest = { 6, -6, 0 }, head = { -6, 36, 0 },
    footL = { 0.11, 0, 0.26, 0, -4 }, footR = { -0.18, 0, -0.08, 0, -52 },
    bow = { 0.1, 0.72, 0.36 }, aim = { 26, 46, 12 }, draw = { 0.27 },
    nocked = { 1 }, hand = { -0.2, 0.85, 0.1 }, elbow = { -1, -0.5, -0.4 }, arrow = { 1 },
}

---@param c Controls
---@return Pose
local function poseOf(c)
    local pose = footwork.pose(c)
    local lift = { 0, math.max(base.height + c.plinth[1], 0), 0 }
    local way, up = tracks.turned({ 0, 0, 1 }, c.aim), tracks.turned({ 0, 1, 0 }, c.aim)
    local bow = V.add(c.bow, lift)
    local nock = V.mix(V.add(c.hand, lift), V.add(bow, way, -c.draw[1]), c.nocked[1])
    pose["hand.L"] = { at = V.add(bow, up, -0.065), aim = up, pole = { 0.5, -1, -0.5 } }
    pose["hand.R"] = { at = V.add(nock, way, -0.012), aim = up, pole = c.elbow }
    pose.bow = { at = bow, aim = way, up = up }
    pose.missile = {
        at = nock, up = up, scale = c.arrow[1] > 0.5 and 1 or 0.001,
        aim = V.mix({ 0.3, -1, -0.3 }, V.add(way, tracks.turned({ 0.05, 0, 0 }, c.aim)), c.nocked[1]),
    }
    longbow.draw(pose, c.draw[1])
    return pose
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

-- He aims across his square, so that both players see the whole curve of the bow.
local rest = with(ready, {
    plinth = { 0 }, body = { -0.055, -0.085, -0.04 }, hips = { 0, 4, 3 }, chest = { 0, -2, 8 },
    head = { -16, 48, 0 }, footL = { 0.24, 0, 0.04, 0, 48 }, footR = { -0.21, 0, 0.03, 0, -16 },
    bow = { 0.28, 1.29, 0.115 }, aim = { -31, 93, 0 }, draw = { 0.54 }, elbow = { -0.35, -1, 0.1 },
})

-- He lopes, stooping, with an arrow on the string.
local walk = footwork.walk(figure, poseOf, {
    duration = 0.68, stride = 0.92, lift = 0.1, planted = 0.46, track = 0.09, splay = 4,
    controls = function(phase)
        local swing, side, bob = wave(phase + 0.25), wave(phase), wave(phase * 2 + 0.1)
        return with(ready, {
            body = { 0.014 * side, -0.085 - 0.018 * bob, 0 }, hips = { 8, -6 - 9 * swing, 2 * side },
            chest = { 12 + 2 * bob, -18 + 12 * swing, -3 * side }, head = { -16, 22 - 3 * swing, 0 },
            bow = { 0.13 + 0.015 * side, 0.68 - 0.02 * wave(phase * 2), 0.46 }, aim = { 26, 34, 38 },
        })
    end,
})

local brace = longbow.brace

---The keys of a shot that is loosed at `time`, and of taking the next arrow from the quiver.
---@param time number
---@param drawn Controls at full draw
---@param quiver Point where the right hand finds an arrow
---@param rising Controls as he goes back to ready
local function loose(time, drawn, quiver, rising)
    local anchor = V.add(drawn.bow, tracks.turned({ 0, 0, -drawn.draw[1] }, drawn.aim))
    return {
        { time, with(drawn, { hand = anchor, nocked = { 1 }, arrow = { 1 } }) },
        { time + 0.002, { nocked = { 0 }, arrow = { 0 } } },
        { time + 0.04, { draw = { brace - 0.05 }, bow = V.add(drawn.bow, { 0, 0, 0.015 }) } },
        { time + 0.09, { draw = { brace + 0.04 }, hand = V.add(anchor, { -0.06, 0.02, -0.2 }) } },
        { time + 0.14, { draw = { brace - 0.02 } } },
        { time + 0.2, with(drawn, { draw = { brace }, aim = V.add(drawn.aim, { 12, 0, 0 }) }) },
        { time + 0.36, { hand = quiver, arrow = { 0 }, nocked = { 0 } } },
        { time + 0.38, { arrow = { 1 } } },
        { time + 0.47, { hand = V.add(quiver, { -0.1, 0.14, 0.14 }), nocked = { 0.15 }, draw = { brace } } },
        { time + 0.58, rising },
        { time + 0.66, { nocked = { 1 } } },
        { time + 0.74, {} },
    }
end

local function shot(keys, time, steps)
    keys.blow = "missile"
    keys.events = S.join(steps, {
        { time - 0.48, "sound:creak", longbow.muzzle }, { time - 0.01, "sound:bowstring", longbow.muzzle },
        { time, "cast", longbow.muzzle }, { time + 0.14, "hit", longbow.muzzle },
    })
    return clip(keys)
end

-- Side on, he lifts the bow, draws it down to his cheek, and holds.
local function longShot()
    local drawn = {
        body = { 0, -0.04, 0.02 }, hips = { 0, -56, 0 }, chest = { 2, -22, -3 }, head = { 4, 72, 0 },
        bow = { -0.08, 1.03, 0.6 }, aim = { 5, 6, 8 }, draw = { 0.56 }, elbow = { -1, 0.35, -0.3 },
    }
    return shot(S.join({
        { 0, ready },
        { 0.28, {
            body = { 0, -0.03, -0.02 }, chest = { -4, -12, 8 }, bow = { -0.09, 1.2, 0.44 },
            aim = { -18, 8, 10 }, draw = { 0.35 },
        } },
        { 0.6, with(drawn, { draw = { 0.53 } }) },
    }, loose(0.84, drawn, { -0.06, 1.18, -0.24 }, {})), 0.84, {})
end

-- He drops to one knee, lays the bow over, and snaps off a shot from low down.
local function kneelingShot()
    local drawn = {
        body = { -0.02, -0.33, 0 }, hips = { 4, -36, 0 }, chest = { 4, -36, 0 }, head = { -2, 66, 8 },
        footR = { -0.1, 0.04, -0.3, 70, -20 },
        bow = { -0.08, 0.76, 0.59 }, aim = { -1, 7, 48 }, draw = { 0.55 }, elbow = { -1, 0.3, -0.3 },
    }
    local stepping = { footR = { -0.15, 0.08, -0.18, 35, -36 } }
    return shot(S.join({
        { 0, ready },
        { 0.14, with(stepping, { body = { 0, -0.04, 0 } }) },
        { 0.38, with(drawn, { body = { -0.02, -0.345, 0 }, bow = { -0.03, 0.62, 0.52 }, draw = { 0.32 } }) },
        { 0.58, with(drawn, { draw = { 0.53 } }) },
    }, loose(0.7, drawn, { -0.12, 1.04, -0.22 }, stepping)), 0.7, { { 0.36, "step", figure:sole("foot.R") } })
end

-- He ducks behind the stave.
local guard = clip {
    { 0, ready },
    { 0.26, { body = { 0, -0.16, -0.09 }, bow = { 0.01, 0.94, 0.3 } } },
    { 0.4, {
        body = { 0, -0.14, -0.08 }, hips = { 0, -22, 0 }, chest = { 0, -4, 4 }, head = { 12, 24, 0 },
        bow = { 0, 0.93, 0.31 }, aim = { -50, 52, 34 }, draw = { 0.17 },
    } },
}

-- He lifts the bow high, and then sweeps it out in a bow of his own.
local victory = clip {
    { 0, ready },
    { 0.12, { body = { 0, -0.09, 0 }, nocked = { 0 }, draw = { brace }, hand = { -0.12, 0.8, 0.24 } } },
    { 0.42, {
        body = { 0, -0.02, 0 }, hips = { -2, -14, 0 }, chest = { -9, 4, 7 }, head = { -20, 18, 0 },
        bow = { 0.24, 1.42, 0.12 }, aim = { -70, 70, 0 }, hand = { -0.34, 0.74, 0.04 },
    } },
    { 0.58, {
        bow = { 0.25, 1.4, 0.12 }, aim = { -66, 70, 0 }, chest = { -7, 4, 6 }, head = { -16, 18, 0 },
    } },
    { 0.88, {
        body = { 0, -0.1, -0.06 }, hips = { 14, -16, 0 }, chest = { 26, 4, 0 }, head = { 14, 10, 0 },
        bow = { 0.54, 0.76, 0.22 }, aim = { 10, 70, 10 }, hand = { -0.04, 0.74, 0.28 },
        nocked = { 0 }, draw = { brace },
    } },
    { 1.25, {} },
}

-- He eases the string, and brings the bow down and round.
local wake = clip {
    { 0, rest },
    { 0.26, {
        plinth = { -0.05 }, body = { -0.02, -0.07, -0.03 }, head = { 0, 20, 0 },
        bow = { 0.28, 1.02, 0.3 }, aim = { -4, 66, 10 }, draw = { 0.3 },
        footL = { 0.18, 0.06, 0.15, 0, 20 }, footR = rest.footR,
    } },
    { 0.4, { footL = ready.footL, footR = { -0.2, 0.04, -0.03, 12, -34 } } },
    { 0.55, ready },
    events = { { 0, "grind", figure:sole("foot.R") }, { 0.4, "step", figure:sole("foot.L") } },
}

-- He twists away, his hand slips from the string, and the bow swings wide.
local react = clip {
    { 0, ready },
    { 0.08, {
        body = { 0, -0.06, -0.07 }, chest = { -12, -6, 0 }, head = { 16, 30, 0 }, nocked = { 0.6 },
        bow = { 0.2, 0.82, 0.26 }, draw = { brace }, footR = ready.footR,
    }, impact = true },
    { 0.18, { footR = { -0.2, 0.07, -0.18, 14, -58 } } },
    { 0.28, {
        body = { -0.02, -0.13, -0.14 }, hips = { -6, -28, 0 }, chest = { -19, 4, 6 }, head = { -14, 6, -8 },
        footR = { -0.22, 0, -0.28, 0, -64 }, bow = { 0.42, 1.04, 0.1 }, aim = { -30, 70, 20 },
        nocked = { 0 }, hand = { -0.4, 0.92, -0.3 },
    } },
    { 0.5, {
        body = { -0.03, -0.17, -0.13 }, hips = { 0, -26, 0 }, chest = { -8, 6, 8 }, head = { 6, 22, 8 },
        footR = { -0.22, 0, -0.28, 0, -64 }, bow = { 0.45, 0.76, 0.14 }, aim = { 8, 74, 24 },
        draw = { brace }, nocked = { 0 }, hand = { -0.44, 0.66, -0.2 },
    } },
    events = { { 0.28, "step", figure:sole("foot.R") } },
}

return {
    bones = S.join(figure.bones, longbow.bones),
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.06, 0.05 }) },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = walk,
        strike = longShot(),
        strike2 = kneelingShot(),
        guard = guard,
        react = react,
        victory = victory,
    },
}
