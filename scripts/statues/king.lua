-- An old warrior king, crowned and cloaked, with both hands on a greatsword.

local S = require "parts.shapes"
local armour = require "parts.armour"
local base = require "parts.base"
local humanoid = require "parts.humanoid"
local motion = require "parts.motion"
local regalia = require "parts.regalia"
local weapons = require "parts.weapons"

local figure = humanoid.new {
    size = 1.34,
    shoulders = 0.198,
    hips = 0.088,
    extra = {
        { name = "sword", parent = "chest", at = { 0, 0.6, 0.3 } },
        { name = "cape", parent = "hips", at = { 0, 0.72, -0.12 } },
        { name = "hem", parent = "cape", at = { 0, 0.36, -0.2 } },
    },
}
local pose = motion.pose
local bladeLength = 0.68

local function greatsword()
    local sword = weapons.sword { length = bladeLength, width = 0.088, guard = 0.27, grip = 0.14 }
    return sword:add(S.ball(0.018, 0.022, 0.024):at(0, 0.064, 0)):turn(0, 90, 0):turn(90, 0, 0)
end

local function cloak()
    local anchors = {
        { "chest", { 0, 0.92, -0.08 } }, { "cape", { 0, 0.52, -0.16 } }, { "hem", { 0, 0.1, -0.22 } },
    }
    return regalia.cloak():skin(anchors):at(0, -0.58, 0)
end

-- It hangs from the belt, and is pushed aside by whichever leg comes forward.
local function surcoat()
    local anchors = {
        { "hips", { 0, 0.08, 0.1 } }, { "hips", { 0, -0.1, -0.14 } },
        { "thigh.L", { 0.11, -0.2, 0.08 } }, { "thigh.R", { -0.11, -0.2, 0.08 } },
    }
    return regalia.surcoat():skin(anchors)
end

local parts = S.join(
    {
        base.part,
        figure:part("head", regalia.beardedHead(), { cell = 0.0028, detail = 1.5, whole = true }),
        figure:part(
            "head", regalia.crown():at(0, 0.112, 0.004), { cell = 0.003, detail = 1.5, whole = true }
        ),
        -- The cross is how a king is known, so even the coarsest mesh must keep it.
        figure:part("head", regalia.cross():at(0, 0.112, 0.004), { cell = 0.004, detail = 3, whole = true }),
        figure:part("chest", armour.cuirass():scale(1.1, 1, 1.08):add(regalia.furCollar())),
        figure:part("hips", armour.fauld():scale(1.1, 1, 1.1), { detail = 0.8 }),
        figure:part("hips", surcoat(), { cell = 0.0055 }),
        figure:part("hips", cloak(), { cell = 0.0055 }),
        figure:part("sword", greatsword(), { cell = 0.0034, whole = true }),
    },
    figure:pair("shoulder", armour.shoulderPlates(1.16)),
    figure:pair("arm", armour.sleeve():scale(1.1, 1, 1.1), { detail = 0.7 }),
    figure:pair("forearm", armour.vambrace():scale(1.1, 1, 1.1), { detail = 0.9 }),
    figure:pair("hand", armour.fist(), { cell = 0.0036, whole = true }),
    figure:pair("thigh", S.limb({ 0, -0.1, 0 }, { 0, -0.23, 0 }, 0.055, 0.05), { cell = 0.01, detail = 0.5 }),
    figure:pair("shin", armour.greave():scale(1.15, 1, 1.1), { detail = 0.7 }),
    figure:pair("foot", armour.sabaton():scale(1.15, 1, 1), { detail = 0.7 })
)

local function onHilt(along, way)
    return { on = "sword", at = figure:point("sword", { 0, 0, along }), aim = { 0, 0, way } }
end

local gripping = { ["hand.R"] = onHilt(0, 1), ["hand.L"] = onHilt(-0.092, 1) }
local planted = { at = { 0, 0.985, 0.335 }, aim = { 0, -1, 0 }, up = { 1, 0, 0 } }

local rest = {
    hips = { move = { 0, base.height - 0.012, -0.01 } },
    chest = { turn = { -2, 0, 0 } },
    head = { turn = { 2, 0, 0 } },
    sword = planted,
    ["foot.L"] = { at = { 0.19, base.height, 0.12 }, turn = { 0, 16, 0 } },
    ["foot.R"] = { at = { -0.19, base.height, 0.12 }, turn = { 0, -16, 0 } },
    ["hand.L"] = pose(onHilt(-0.092, -1), { pole = { 0.6, -1, -0.2 } }),
    ["hand.R"] = pose(onHilt(0, -1), { pole = { -0.6, -1, -0.2 } }),
}

---The trunk and the cloak. He keeps his eyes ahead, and the cloak hangs plumb but for `billow`.
local function body(move, lean, twist, billow)
    return {
        hips = { move = move, turn = { lean * 0.3, twist * 0.4, 0 } },
        chest = { turn = { lean * 0.7, twist * 0.6, 0 } },
        head = { turn = { -lean * 0.6, -twist * 0.85, 0 } },
        cape = { turn = { billow * 0.6 - lean * 0.3, 0, 0 } },
        hem = { turn = { billow * 0.8, 0, 0 } },
    }
end

---`edge` is the way that the blade's trailing edge faces.
local function sword(at, aim, edge)
    return { sword = { at = at, aim = aim, up = edge } }
end

local ready = pose(base.sunk, gripping, body({ 0, -0.055, 0 }, 5, -14, 5), {
    ["foot.L"] = { at = { 0.19, 0, 0.25 }, turn = { 0, 8, 0 } },
    ["foot.R"] = { at = { -0.22, 0, 0 }, turn = { 0, -26, 0 } },
}, sword({ -0.12, 0.98, 0.34 }, { -0.2, 0.9, 0.35 }, { 0, 0.3, -1 }))

local hoisting = pose(ready, body({ 0, -0.03, 0 }, 8, 22, 2), {
    plinth = { move = { 0, -0.05, 0 } },
    ["foot.L"] = { at = { 0.19, 0.075, 0.19 }, turn = { 0, 12, 0 } },
    ["foot.R"] = { at = { -0.2, 0.03, 0.06 }, turn = { 0, -20, 0 } },
    ["hand.L"] = { at = { 0.31, 1.1, 0.26 }, aim = { -0.6, 0.8, 0 } },
    ["hand.R"] = { at = { 0.17, 1.1, 0.32 }, aim = { -0.5, 0.8, 0 } },
}, sword({ 0.19, 1.1, 0.32 }, { -1, 0, 0.4 }, { 0, -0.7, -0.7 }))

local walk = figure:walk {
    duration = 0.84, stride = 1.08, lift = 0.075, lean = 4,
    crouch = 0.052, twist = 7, sway = 0.02, track = 0.1,
    pose = function(phase)
        local swing = motion.wave(phase + 0.2)
        return {
            sword = {
                on = "chest", at = { -0.25, 1.08, 0.32 }, aim = { -0.02, 0.6, -0.8 }, up = { 1, -0.3, -0.2 },
            },
            ["hand.R"] = pose(gripping["hand.R"], { pole = { -0.3, -1, 0 } }),
            ["hand.L"] = {
                at = { 0.36, 0.7 - 0.03 * swing, 0.1 - 0.16 * swing }, aim = { -0.2, 0.4 - 0.3 * swing, 1 },
            },
            cape = { turn = { 9 + 2 * motion.wave(phase * 2), 0, 3 * motion.wave(phase - 0.1) } },
            hem = { turn = { 10 + 5 * motion.wave(phase * 2 - 0.25), 0, 5 * motion.wave(phase - 0.3) } },
        }
    end,
}

local stepping = { ["foot.L"] = { at = { 0.19, 0.08, 0.3 }, turn = { -8, 8, 0 } } }
local stepped = { ["foot.L"] = { at = { 0.19, 0, 0.36 }, turn = { 0, 8, 0 } } }
local edge = figure:marker("sword", { 0, 0, bladeLength * 0.85 })

-- From behind his shoulder, down through the victim to the floor.
local function cleave()
    local raised = pose(ready, body({ -0.03, -0.03, -0.07 }, -12, -38, 0),
        sword({ -0.27, 1.38, -0.04 }, { -0.3, 0.45, -0.85 }, { 0.3, -1, -0.4 }))
    local falling = pose(ready, stepping, body({ 0, -0.04, -0.03 }, 0, -20, 2),
        sword({ -0.18, 1.29, 0.2 }, { -0.4, 0.9, 0.1 }, { 0, 0, -1 }))
    local landing = pose(ready, stepped, body({ 0, -0.14, -0.02 }, 12, 4, 12),
        sword({ -0.02, 0.86, 0.34 }, { 0.03, -0.26, 1 }, { -0.4, 1, 0 }))
    local buried = pose(ready, stepped, body({ 0.02, -0.2, 0.02 }, 32, 18, 26),
        sword({ 0.06, 0.6, 0.41 }, { 0.3, -0.56, 0.78 }, { -0.4, 1, 0.4 }))
    return {
        { 0, ready },
        { 0.52, raised, via = pose(falling, { ["foot.L"] = ready["foot.L"] }) },
        { 0.72, landing, ease = "in", via = falling },
        { 0.84, buried, ease = "out" },
        { 1.0, pose(buried, body({ 0.02, -0.18, 0.02 }, 28, 16, 6)) },
        { 1.5, ready, via = pose(ready, stepping, body({ 0, -0.09, 0 }, 14, 4, 2),
            sword({ 0, 0.8, 0.4 }, { 0.1, 0.25, 1 }, { 0, 1, 0 })) },
        blow = "cut",
        events = { { 0.58, "swing", edge }, { 0.715, "step", figure:sole("foot.L") }, { 0.72, "hit", edge } },
    }
end

-- A level sweep from right to left, with the whole body behind it.
local function sweep()
    local wound = pose(ready, body({ -0.06, -0.1, -0.04 }, 4, -72, 4),
        sword({ -0.38, 1.0, -0.06 }, { -0.35, 0.4, -0.85 }, { 1, 0, -0.3 }))
    local wide = pose(ready, stepping, body({ -0.03, -0.11, -0.03 }, 8, -40, 10),
        sword({ -0.3, 0.88, 0.2 }, { -1, 0.05, 0.15 }, { 0, 0, -1 }))
    local landing = pose(ready, stepped, body({ 0.02, -0.15, -0.04 }, 10, 6, 18),
        sword({ -0.02, 0.8, 0.33 }, { 0.02, -0.08, 1 }, { -1, 0, 0 }))
    local spent = pose(ready, stepped, body({ 0.08, -0.14, 0.05 }, 12, 62, 26),
        sword({ 0.42, 0.86, 0.2 }, { 1, 0.1, -0.1 }, { 0, 0, 1 }))
    return {
        { 0, ready },
        { 0.48, wound, via = pose(ready, body({ -0.03, -0.07, -0.02 }, 4, -45, 4),
            sword({ -0.3, 1.02, 0.18 }, { -0.6, 0.8, -0.2 }, { 0.5, 0, -1 })) },
        { 0.68, landing, ease = "in", via = wide },
        { 0.92, spent, ease = "out", via = pose(landing, body({ 0.05, -0.15, 0 }, 12, 36, 24),
            sword({ 0.24, 0.82, 0.36 }, { 0.75, -0.02, 0.7 }, { -1, 0, 1 })) },
        { 1.45, ready, via = pose(ready, stepping, body({ 0.02, -0.08, 0.02 }, 6, 24, 4),
            sword({ 0.16, 0.95, 0.38 }, { 0.55, 0.75, 0.35 }, { -1, 0.3, 0 })) },
        blow = "cut",
        events = { { 0.54, "swing", edge }, { 0.675, "step", figure:sole("foot.L") }, { 0.68, "hit", edge } },
    }
end

local braced = pose(ready, body({ 0, -0.13, -0.07 }, -2, -8, 2),
    sword({ -0.06, 1.0, 0.27 }, { 0.6, 0.78, 0.15 }, { 0, 0, -1 }))

local exalted = pose(ready, body({ 0, -0.03, 0 }, -8, 12, 14), {
    head = { turn = { -12, -12, 0 } },
    ["hand.R"] = pose(gripping["hand.R"], { pole = { -1, -0.4, 0.4 } }),
    ["hand.L"] = { at = { 0.44, 0.76, 0.04 }, aim = { 0, 0.4, 1 } },
}, sword({ -0.3, 1.54, 0.16 }, { 0, 1, 0.05 }, { 0.6, 0, -1 }))

-- His hands open, the sword slides off the plinth, and his knees give.
local function yield()
    local loosed = pose(rest, {
        head = { turn = { 14, 0, 0 } },
        ["hand.L"] = { at = { 0.17, 1.05, 0.3 }, aim = { -0.3, 1, 0 } },
        ["hand.R"] = { at = { -0.17, 0.97, 0.3 }, aim = { 0.3, 1, 0 } },
    }, sword({ 0.06, 1.0, 0.36 }, { -0.07, -1, -0.02 }, { 1, 0, 0 }))
    local slack = {
        ["hand.L"] = { at = { 0.33, 0.75, 0.14 }, aim = { -0.3, 0.3, 1 } },
        ["hand.R"] = { at = { -0.33, 0.75, 0.14 }, aim = { 0.3, 0.3, 1 } },
        chest = { turn = { 7, 0, 0 } },
        head = { turn = { 20, 0, 0 } },
    }
    local fallen = sword({ 0.34, 0.026, 0.56 }, { -1, 0, -0.04 }, { 0, 0, 1 })
    local dropped = pose(rest, slack, fallen)
    local function kneeling(height, bow)
        return pose(fallen, {
            hips = { move = { 0, height, -0.04 }, turn = { bow * 0.3, 0, 0 } },
            chest = { turn = { bow * 0.7, 0, 0 } },
            head = { turn = { 8 + bow * 0.7, 0, 0 } },
            cape = { turn = { 10 - bow * 0.3, 0, 0 } },
            hem = { turn = { 26, 0, 0 }, move = { 0, 0.12, 0 } },
            ["foot.L"] = {
                at = { 0.15, base.height + 0.02, -0.27 }, turn = { 70, 0, 0 }, pole = { 0.3, -0.5, 1 },
            },
            ["foot.R"] = {
                at = { -0.15, base.height + 0.02, -0.27 }, turn = { 70, 0, 0 }, pole = { -0.3, -0.5, 1 },
            },
            ["hand.L"] = { at = { 0.27, 0.69 + height, 0.2 }, aim = { -0.7, 0.3, 0.6 } },
            ["hand.R"] = { at = { -0.27, 0.69 + height, 0.2 }, aim = { 0.7, 0.3, 0.6 } },
        })
    end
    return {
        { 0, rest },
        { 0.45, loosed },
        { 1.0, dropped, ease = "in", via = pose(loosed, {
            ["hand.L"] = { at = { 0.29, 0.86, 0.25 }, aim = { -0.3, 0.7, 0.6 } },
            ["hand.R"] = { at = { -0.29, 0.82, 0.25 }, aim = { 0.3, 0.7, 0.6 } },
        }, sword({ 0.36, 0.72, 0.48 }, { -0.7, -0.7, -0.04 }, { 0.5, -0.5, 0.7 })) },
        {
            1.1, pose(dropped, sword({ 0.36, 0.075, 0.57 }, { -1, -0.05, -0.02 }, { 0, 0.15, 1 })),
            ease = "out",
        },
        { 1.2, dropped, ease = "in" },
        { 1.75, kneeling(-0.29, 8), ease = "in" },
        { 2.5, kneeling(-0.33, 22), ease = "out" },
        events = { { 1.0, "drop", edge }, { 1.75, "step", figure:marker("shin.L", { 0, 0, 0.05 }) } },
    }
end

-- The greatsword is beaten aside, one hand comes off it, and he gives a single step.
local function react()
    local jolted = pose(ready, body({ 0, -0.07, -0.07 }, -12, -22, -6), {
        head = { turn = { 18, 16, 0 } },
    }, sword({ -0.2, 1.06, 0.18 }, { -0.5, 0.85, -0.05 }, { 0, 0, -1 }))
    local flung = pose(ready, body({ -0.03, -0.11, -0.15 }, -18, -26, -8), {
        head = { turn = { -10, 14, 6 } },
        ["foot.R"] = { at = { -0.25, 0, -0.22 }, turn = { 0, -40, 0 } },
        ["hand.L"] = { at = { 0.5, 1.04, 0 }, aim = { 0.2, 1, 0.2 } },
    }, sword({ -0.56, 0.92, -0.14 }, { -0.8, 0.55, 0.25 }, { 0.3, 0.6, -0.7 }))
    local sagging = pose(flung, body({ -0.04, -0.16, -0.14 }, -5, -22, 10), {
        head = { turn = { 8, 20, -7 } },
        ["hand.L"] = { at = { 0.48, 0.8, 0.06 }, aim = { 0.3, 0.7, 0.6 } },
    }, sword({ -0.52, 0.62, -0.1 }, { -0.45, -0.5, 0.75 }, { -0.2, 0.9, 0.4 }))
    local tripping = pose(flung, body({ -0.02, -0.08, -0.12 }, -17, -25, -10), {
        ["foot.R"] = { at = { -0.235, 0.07, -0.11 }, turn = { 12, -33, 0 } },
        ["hand.L"] = { at = { 0.24, 1.06, 0.16 }, aim = { -0.2, 1, 0.1 } },
    }, sword({ -0.42, 1.04, 0.04 }, { -0.7, 0.7, 0 }, { 0, 0.2, -1 }))
    return {
        { 0, ready }, { 0.08, jolted, ease = "out" }, { 0.3, flung, via = tripping }, { 0.55, sagging },
        events = { { 0.3, "step", figure:sole("foot.R") } },
    }
end

return {
    bones = figure.bones,
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.06, 0.04 }) },
    clips = {
        rest = motion.still(rest),
        ready = motion.still(ready),
        wake = {
            { 0, rest }, { 0.55, ready, via = hoisting }, events = { { 0, "grind", figure:sole("foot.R") } },
        },
        walk = walk,
        strike = cleave(),
        strike2 = sweep(),
        guard = { { 0, ready }, { 0.4, braced, ease = "overshoot" } },
        react = react(),
        victory = { { 0, ready }, { 0.45, exalted, ease = "overshoot" }, { 0.75, exalted }, { 1.2, ready } },
        yield = yield(),
    },
}
