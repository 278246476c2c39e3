-- A great eagle with lifted wings, on a crag that sinks away when it wakes.

local S = require "parts.shapes"
local base = require "parts.base"
local motion = require "parts.motion"
local raptor = require "parts.raptor"
local tracks = require "parts.tracks"

local sum, with, wave = tracks.sum, motion.pose, motion.wave
local perch = 0.33

-- A wing's turn is its twist, how far it beats back, and how far it is lifted towards the head. A pinion's
-- is the same, from the wrist. `span` swells the wings and tail, which must keep to the square at rest.
-- A foot is x, y, z, its pitch, and how far it goes along with the body.
local ready = {
    plinth = { -perch - 0.02 }, body = { 0, -0.02, -0.06 }, tilt = { 24, 0, 0 },
    head = { 0, 0, 0 }, tail = { 48 },
    wing = { 0, 36, 58 }, pinion = { 0, -8, -8 }, fan = { -6 }, span = { 1.15 },
    footL = { 0.11, 0, 0.1, 0, 0 }, footR = { -0.11, 0, 0.02, 0, 0 },
}

---@param c Controls
---@return Pose
local function poseOf(c)
    local pose = {
        plinth = { move = { 0, c.plinth[1], 0 } },
        hips = { move = c.body, turn = c.tilt }, tail = { turn = { c.tail[1], 0, 0 }, scale = c.span[1] },
        -- The head stays level whatever the body does.
        neck = { turn = { -c.tilt[1] * 0.5, 0, -c.tilt[3] } },
        head = { turn = sum(c.head, { -c.tilt[1] * 0.4, 0, 0 }) },
    }
    for side, sign in pairs { L = 1, R = -1 } do
        local foot = c["foot" .. side]
        pose["wing." .. side] = {
            turn = { c.wing[1], c.wing[2] * sign, c.wing[3] * sign }, scale = c.span[1],
        }
        pose["pinion." .. side] = { turn = { c.pinion[1], c.pinion[2] * sign, c.pinion[3] * sign } }
        pose["tip." .. side] = { turn = { 0, 0, c.fan[1] * sign } }
        pose["foot." .. side] = { at = sum(foot, c.body, foot[5]), turn = { foot[4], 10 * sign, 0 } }
    end
    return pose
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

local function feet(y, z, pitch)
    return { footL = { 0.1, y, z, pitch, 1 }, footR = { -0.1, y, z - 0.02, pitch, 1 } }
end

local rest = with(ready, {
    plinth = { 0 }, body = { 0, perch - 0.03, 0.04 }, tilt = { 14, 0, 0 }, head = { 0, 68, 0 }, tail = { 34 },
    wing = { 0, 30, 66 }, pinion = { 0, 0, 4 }, fan = { -2 }, span = { 1 },
    footL = { 0.1, perch, 0.12, 0, 0 }, footR = { -0.1, perch, 0.12, 0, 0 },
})

local planted = { footL = ready.footL, footR = ready.footR }
local up = { wing = { 0, 62, 26 }, pinion = { 0, 6, 0 }, fan = { 0 }, span = { 1.4 } }
local down = { wing = { 0, -34, 10 }, pinion = { 0, -22, -6 }, fan = { 2 }, span = { 1.4 } }
local rising = { wing = { 0, 14, 24 }, pinion = { 0, -48, -30 }, fan = { -18 } }
local crouched = with(planted, up, {
    body = { 0, -0.12, -0.06 }, tilt = { 44, 0, 0 }, tail = { 48 }, wing = { 0, 66, 44 }, span = { 1.25 },
})
local tucked, reaching = feet(0.2, -0.2, 110), feet(0.12, 0.22, -45)

-- A swaggering strut, with the wings held out for balance.
local function strut()
    local gait = { stride = 0.6, lift = 0.09, roll = 20 }
    local function foot(x, phase)
        local key = motion.footfall({ x, 0, 0.03 }, phase, gait)
        return { x, key.at[2], key.at[3], key.turn[1], 0 }
    end
    local result = motion.sampled(0.48, function(phase)
        return poseOf(with(ready, {
            body = { 0.025 * wave(phase), -0.04 - 0.012 * wave(phase * 2 + 0.15), -0.06 },
            tilt = { 34, -9 * wave(phase + 0.25), -5 * wave(phase) }, tail = { 46 + 5 * wave(phase * 2) },
            head = { 4 * wave(phase * 2), 9 * wave(phase + 0.25), 0 },
            wing = { 0, 48 + 14 * wave(phase), 54 }, pinion = { 0, 12 * wave(phase - 0.15) - 6, -10 },
            footL = foot(0.1, phase), footR = foot(-0.1, phase + 0.5),
        }))
    end)
    result.stride = gait.stride
    result.events = { { 0, "step", raptor.sole("L", 0) }, { 0.24, "step", raptor.sole("R", 0) } }
    return result
end

local talon, heart = raptor.sole("R", 0.08), { "chest", { 0, 0.58, 0.12 } }

-- It flies its move: two beats of the wings, a glide, and a flare with the talons out.
local flight = clip {
    { 0, ready },
    { 0.16, crouched },
    { 0.3, with(planted, up, { body = { 0, -0.01, 0 }, tilt = { 46, 0, 0 }, wing = { 0, 70, 40 } }) },
    { 0.41, with(down, { body = { 0, 0.12, -0.06 } }) },
    { 0.49, with(rising, tucked, { tilt = { 72, 0, 0 }, tail = { 8 } }) },
    { 0.57, with(up, { body = { 0, 0.1, -0.12 } }) },
    { 0.68, with(down, { body = { 0, 0.18, -0.12 } }) },
    { 0.8, with(tucked, { wing = { 0, 12, 6 }, pinion = { 0, 6, 2 }, tilt = { 76, 0, 0 }, tail = { 6 } }) },
    { 0.96, with(up, reaching, { body = { 0, 0.14, -0.08 }, tilt = { 0, 0, 0 }, tail = { 30 } }) },
    { 1.1, with(planted, { body = { 0, -0.04, -0.08 }, wing = { 0, 4, 62 }, pinion = { 0, -20, 0 } }) },
    { 1.22, with(crouched, { wing = { 0, 30, 56 }, pinion = { 0, -10, -16 } }) },
    { 1.45, {} },
    events = {
        { 0.3, "takeoff", raptor.sole("L", 0) }, { 1.1, "land", raptor.sole("L", 0) },
        { 0.3, "sound:wing", heart }, { 0.57, "sound:wing", heart }, { 0.98, "sound:wing", heart },
    },
}

-- It labours upwards with a weight in its talons.
local carry = motion.sampled(1.2, function(phase)
    local beat = phase * 3
    return poseOf(with(ready, feet(0, 0.08, 25), {
        body = { 0, 0.03 * wave(beat + 0.5), -0.06 }, tilt = { 30, 0, 0 }, head = { 18, 0, 0 }, tail = { 40 },
        wing = { 0, 14 + 46 * wave(beat), 24 }, pinion = { 0, 24 * wave(beat - 0.15) - 10, -6 },
        span = { 1.4 },
    }))
end)
-- Like every clip it begins and ends at `ready`, which a scene may leave out.
carry[1], carry[#carry] = { 0, poseOf(ready) }, { 1.2, poseOf(ready) }
carry.events = { { 0.1, "sound:wing", heart }, { 0.5, "sound:wing", heart }, { 0.9, "sound:wing", heart } }

-- It beats up off the floor, throws its body back, and strikes with both feet.
local rake = clip {
    { 0, ready },
    { 0.18, crouched },
    { 0.26, with(planted, { body = { 0, -0.04, -0.06 } }) },
    { 0.36, with(down, feet(0.04, 0, 50), { body = { 0, 0.3, -0.1 }, tilt = { 30, 0, 0 } }) },
    { 0.48, with(rising, { body = { 0, 0.5, -0.14 } }) },
    { 0.6, with(up, feet(0.2, 0.1, 30), { body = { 0, 0.56, -0.08 }, tilt = { 8, 0, 0 }, tail = { 20 } }) },
    { 0.76, with(feet(0.26, 0.36, -62), {
        body = { 0, 0.46, 0.34 }, tilt = { -28, 0, 0 }, head = { 24, 0, 0 }, tail = { 4 },
        wing = { 0, 36, 44 }, pinion = { 0, 10, 4 },
    }), impact = true },
    { 0.9, with(down, feet(0.08, 0.24, 20), { body = { 0, 0.44, 0.3 }, tilt = { -8, 0, 0 } }) },
    { 1.06, with(up, feet(0.06, 0.12, -10), { body = { 0, 0.26, 0.04 }, tail = { 44 } }) },
    { 1.2, with(planted, { body = { 0, -0.06, -0.06 } }) },
    { 1.3, with(crouched, { wing = { 0, 6, 44 }, pinion = { 0, -16, -20 } }) },
    { 1.5, {} },
    blow = "cut",
    events = {
        { 0.64, "swing", talon }, { 0.76, "hit", talon }, { 1.2, "step", raptor.sole("L", 0) },
        { 0.24, "sound:wing", heart }, { 0.8, "sound:wing", heart },
    },
}

-- It towers over the victim, hangs, shuts its wings, and falls on it beak first.
local dive = clip {
    { 0, ready },
    { 0.14, crouched },
    { 0.2, with(feet(0, 0.12, 20), { body = { 0, 0, -0.06 } }) },
    { 0.3, with(down, feet(0.04, -0.04, 60), { body = { 0, 0.4, -0.14 }, tilt = { 26, 0, 0 } }) },
    { 0.44, with(up, { body = { 0, 0.8, -0.3 } }) },
    { 0.56, with(down, { body = { 0, 1.2, -0.42 }, tilt = { 40, 0, 0 }, tail = { 20 } }) },
    { 0.72, with(up, tucked, { body = { 0, 1.36, -0.42 }, tilt = { 92, 0, 0 }, head = { 10, 0, 0 } }) },
    { 0.92, with(feet(0.42, -0.26, 150), {
        body = { 0, 0.8, 0.22 }, tilt = { 128, 0, 0 }, head = { 34, 0, 0 }, tail = { 0 },
        wing = { 0, 30, -24 }, pinion = { 0, 0, -44 }, fan = { -26 },
    }), impact = true },
    { 1.08, with(up, reaching, { body = { 0, 0.5, 0.24 }, tilt = { 30, 0, 0 }, head = { 10, 0, 0 } }) },
    { 1.2, with(down, feet(0.05, 0.12, -10), { body = { 0, 0.26, 0.06 }, tail = { 44 } }) },
    { 1.32, with(planted, { body = { 0, -0.06, -0.06 } }) },
    { 1.42, with(crouched, { wing = { 0, 30, 50 }, pinion = { 0, -16, -24 } }) },
    { 1.6, {} },
    blow = "thrust",
    events = {
        { 0.76, "swing", raptor.beak }, { 0.92, "hit", raptor.beak }, { 1.32, "step", raptor.sole("L", 0) },
        { 0.18, "sound:wing", heart }, { 0.45, "sound:wing", heart }, { 1.09, "sound:wing", heart },
    },
}

-- It mantles: the wings come round before it like a shield.
local guard = clip {
    { 0, ready },
    { 0.26, { body = { 0, -0.1, -0.14 }, wing = { 0, -62, 44 } } },
    { 0.4, {
        body = { 0, -0.085, -0.12 }, tilt = { 16, 0, 0 }, head = { 20, 0, 0 }, tail = { 66 },
        wing = { 0, -56, 40 }, pinion = { 0, -56, -40 }, fan = { -6 },
    } },
}

-- It spreads its wings to the full, and screams.
local victory = clip {
    { 0, ready },
    { 0.18, with(crouched, rising, { head = { 14, 0, 0 } }) },
    { 0.44, {
        body = { 0, 0, -0.04 }, tilt = { 0, 0, 0 }, head = { -44, 0, 0 }, tail = { 64 },
        wing = { 0, 22, 50 }, pinion = { 0, 6, 10 }, fan = { 6 }, span = { 1.4 },
    } },
    { 0.62, { wing = { 0, -16, 32 }, pinion = { 0, -16, 4 }, head = { -36, 30, 0 } } },
    { 0.82, { wing = { 0, 26, 54 }, pinion = { 0, 8, 10 }, tilt = { 4, 0, 0 }, head = { -30, -24, 0 } } },
    { 1.2, {} },
    events = { { 0.48, "sound:wing", heart } },
}

-- One beat of the wings holds it up while the crag goes down.
local wake = clip {
    { 0, rest },
    { 0.1, {
        plinth = { 0 }, body = { 0, perch - 0.08, 0.02 }, head = { 0, 10, 0 }, wing = { 0, 50, 54 },
        footL = rest.footL, footR = rest.footR,
    } },
    { 0.26, {
        body = { 0, perch - 0.02, -0.02 }, tail = { 36 }, wing = { 0, -34, 60 }, pinion = { 0, -24, 0 },
        footL = { 0.1, perch + 0.02, 0.06, 30, 0 }, footR = { -0.1, perch + 0.02, 0.04, 30, 0 },
    } },
    { 0.48, with(planted, {
        plinth = ready.plinth, body = { 0, -0.05, -0.06 }, wing = { 0, 56, 56 }, pinion = { 0, 8, 0 },
    }) },
    { 0.6, ready },
    events = {
        { 0, "grind", { "plinth", { 0, 0, 0 } } }, { 0.12, "sound:wing", heart },
        { 0.48, "step", raptor.sole("L", 0) },
    },
}

-- It is knocked off its feet, beats once to stay upright, and lands with one wing trailing.
local backed = { footL = { 0.14, 0, -0.06, 0, 0 }, footR = { -0.13, 0, -0.13, 0, 0 } }
local react = clip {
    { 0, ready },
    { 0.07, with(planted, {
        body = { 0, -0.05, -0.12 }, tilt = { 4, 0, 0 }, head = { 24, 0, 0 }, wing = { 0, -20, 50 },
    }), impact = true },
    { 0.22, with(up, {
        body = { 0, 0.06, -0.2 }, tilt = { -16, 8, 0 }, head = { -28, 24, 0 }, tail = { 74 },
        footL = { 0.12, 0.15, 0.04, -30, 0 }, footR = { -0.12, 0.11, -0.04, -10, 0 },
    }) },
    { 0.38, with(backed, { body = { 0, -0.07, -0.22 }, wing = { 0, -12, 24 }, pinion = { 0, -20, -6 } }) },
    { 0.55, with(backed, {
        body = { 0, -0.09, -0.21 }, tilt = { 8, 12, 16 }, head = { 0, -20, 14 }, tail = { 70 },
        wing = { 0, 24, 16 }, pinion = { 0, -6, -14 }, fan = { -4 }, span = { 1.25 },
    }) },
    events = { { 0.22, "sound:wing", heart }, { 0.38, "step", raptor.sole("L", 0) } },
}

local parts = {
    base.part,
    { raptor.crag(perch), cell = 0.009, detail = 0.6 },
    { raptor.head(), cell = 0.0036, detail = 1.6, whole = true },
    { raptor.hackles(), cell = 0.0045 },
    { raptor.body(), cell = 0.005 },
    { raptor.tail(), cell = 0.005 },
}
for _, shape in ipairs(S.join({ raptor.wing() }, { raptor.pinion() }, { raptor.leg() })) do
    parts[#parts + 1] = { shape, cell = 0.0045 }
    parts[#parts + 1] = { shape:flip(), cell = 0.0045 }
end

return {
    bones = S.join({ base.bone }, raptor.bones),
    parts = parts,
    markers = { heart = heart },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = strut(),
        strike = rake,
        strike2 = dive,
        guard = guard,
        react = react,
        victory = victory,
        leap = flight,
        carry = carry,
    },
}
