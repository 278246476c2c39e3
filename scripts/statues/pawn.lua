-- A man-at-arms who kneels under a kettle helm, two short swords crossed before him.

local S = require "parts.shapes"
local armour = require "parts.armour"
local base = require "parts.base"
local humanoid = require "parts.humanoid"
local motion = require "parts.motion"
local weapons = require "parts.weapons"

local figure = humanoid.new { size = 1.02, shoulders = 0.182 }
local pose = motion.pose
local bladeLength = 0.44

local function kettleHelm()
    local hat = S.lathe(S.join(
        { { 0, 0.02 }, { 0.085, 0.012 }, { 0.158, -0.028 }, { 0.168, -0.024 }, { 0.166, -0.013 } },
        { { 0.153, -0.011 }, { 0.094, 0.026 } },
        S.curve({ { 0.09, 0.03 }, { 0.083, 0.07 }, { 0.052, 0.108 }, { 0, 0.124 } }, 3)
    ))
    local straps = S.box(0.02, 0.2, 0.1):at(0, 0.13, 0.05):ring(4):add(S.band(0.024, 0.05)):metal()
    local knop = S.lathe { { 0, 0.11 }, { 0.026, 0.11 }, { 0.022, 0.128 }, { 0, 0.146 } }:metal()
    return S.union { hat:emboss(straps, 0.006), knop, armour.rivets(12, 0.094, 0.038) }:scale(1, 1, 1.06)
end

local function shield()
    local outline = S.symmetric(S.join(
        S.curve({ { 0, -0.165 }, { 0.075, -0.1 }, { 0.115, 0 }, { 0.12, 0.115 } }, 3), { { 0, 0.135 } }
    ))
    local board = S.extrude(outline, 0.026, 0.004)
    local field = S.extrude(outline, 0.2):scale(0.84, 0.86, 1)
    local chevron = S.extrude(S.symmetric { { 0, 0.01 }, { 0.1, -0.08 }, { 0.1, -0.025 }, { 0, 0.07 } }, 0.3)
    local face = board:metal():clip(S.half({ 0, 0, -0.1 }, { 0, 0, -1 })):carve(field)
    local studs = S.ball(0.014):at(0.06, 0.075, 0.006):mirror()
        :add(S.ball(0.014):at(0, -0.065, 0.006)):metal()
    local inner = S.extrude(outline, 0.014):scale(0.9, 0.9, 1):emboss(chevron:metal(), 0.005)
    return S.union { face, inner, studs }:turn(0, 0, 90):bend(-0.26):turn(0, 0, -90)
end

-- The mail shirt shows below the plates, behind.
local function hauberk()
    local skirt = S.loft {
        { -0.115, 0.146, 0.112, z = -0.008, square = 0.3 }, { -0.02, 0.132, 0.1, square = 0.25 },
    }
    local dags = S.box(0.044, 0.044, 0.2):turn(0, 0, 45):at(0, -0.118, 0.15):ring(14)
    return skirt:mail { count = 22, size = 0.019, depth = 0.0036 }:carve(dags)
        :cut({ 0, 0, -0.01 }, { 0, 0, 1 })
end

-- The straps of the shield run down his chest to a pair of studs.
local function harness()
    local straps = S.box(0.034, 0.2, 0.6):turn(0, 0, -8):at(0.085, 0.16, 0):mirror()
    local studs = S.ball(0.012):at(0.073, 0.08, 0.114):mirror():metal()
    return S.union { armour.cuirass():emboss(straps, 0.006), studs, armour.mailCollar() }
end

local sword = weapons.sword { length = bladeLength, width = 0.066, guard = 0.15 }
local head = armour.closedHelm():cut({ 0, 0.13, 0 }, { 0, 1, 0 }):add(kettleHelm():turn(-11):at(0, 0.104, 0))

local parts = S.join(
    {
        base.part,
        figure:part("head", head, { cell = 0.0036, detail = 1.4, whole = true }),
        figure:part("chest", harness()),
        figure:part("chest", shield():turn(-8, 180, 6):at(0, 0.075, -0.145), { cell = 0.004 }),
        figure:part("hips", armour.fauld():add(hauberk()), { detail = 0.9 }),
    },
    armour.limbs(figure, 1.06),
    figure:pair("hand", armour.fist():add(humanoid.held(sword)), { cell = 0.0034, whole = true })
)

local rest = {
    hips = { move = { 0, -0.225, -0.09 }, turn = { 10, -6, 0 } },
    chest = { turn = { 12, 6, 0 } },
    head = { turn = { -22, 0, 0 } },
    ["foot.L"] = { at = { 0.16, base.height, 0.22 }, turn = { 0, 12, 0 } },
    ["foot.R"] = {
        at = { -0.11, base.height + 0.035, -0.24 }, turn = { 72, 0, 0 }, pole = { -0.25, -0.6, 1 },
    },
    ["hand.L"] = { at = { 0.085, 0.5, 0.275 }, aim = { -0.78, 0.66, -0.06 }, pole = { 1, -0.3, -0.3 } },
    ["hand.R"] = { at = { -0.085, 0.5, 0.235 }, aim = { 0.78, 0.66, -0.02 }, pole = { -1, -0.3, -0.3 } },
}

local ready = pose(base.sunk, {
    hips = { move = { 0, -0.06, -0.01 }, turn = { 5, -16, 0 } },
    chest = { turn = { 8, 6, 0 } },
    head = { turn = { -9, 10, 0 } },
    ["foot.L"] = { at = { 0.14, 0, 0.22 }, turn = { 0, 6, 0 } },
    ["foot.R"] = { at = { -0.17, 0, -0.09 }, turn = { 0, -28, 0 } },
    ["hand.L"] = { at = { 0.2, 0.68, 0.25 }, aim = { -0.1, 0.8, 0.6 } },
    ["hand.R"] = { at = { -0.27, 0.6, 0.1 }, aim = { 0.1, 0.45, 0.9 } },
})

local rising = pose(ready, {
    plinth = { move = { 0, -0.05, 0 } },
    hips = { move = { 0, -0.12, 0.02 }, turn = { 12, -10, 0 } },
    chest = { turn = { 16, 4, 0 } },
    ["foot.L"] = { at = { 0.14, 0.03, 0.235 }, turn = { 0, 8, 0 } },
    ["foot.R"] = { at = { -0.14, 0.08, -0.19 }, turn = { 40, -12, 0 } },
    ["hand.L"] = { at = { 0.22, 0.56, 0.27 }, aim = { -0.4, 0.8, 0.4 } },
    ["hand.R"] = { at = { -0.24, 0.54, 0.22 }, aim = { 0.4, 0.7, 0.5 } },
})

local walk = figure:walk {
    duration = 0.6, stride = 0.8, lift = 0.08, lean = 12, crouch = 0.06, bob = 0.018,
    pose = function(phase)
        local swing = motion.wave(phase + 0.22)
        return {
            ["hand.L"] = {
                at = { 0.25, 0.63 - 0.03 * swing, 0.17 - 0.1 * swing }, aim = { 0, 0.8, 0.6 + 0.2 * swing },
            },
            ["hand.R"] = {
                at = { -0.25, 0.63 + 0.03 * swing, 0.17 + 0.1 * swing }, aim = { 0, 0.8, 0.6 - 0.2 * swing },
            },
        }
    end,
}

local stepping = { ["foot.L"] = { at = { 0.14, 0.07, 0.29 }, turn = { -10, 6, 0 } } }
local lunging = { ["foot.L"] = { at = { 0.14, 0, 0.36 }, turn = { 0, 6, 0 } } }
local point = figure:tip("hand.R", bladeLength)

-- He coils behind the left blade, and lunges with the right.
local function thrust()
    local coiled = pose(ready, {
        hips = { move = { -0.03, -0.09, -0.09 }, turn = { -2, -34, 0 } },
        chest = { turn = { 0, -24, 0 } },
        head = { turn = { -2, 52, 0 } },
        ["hand.L"] = { at = { 0.06, 0.8, 0.26 }, aim = { -0.35, 0.5, 0.8 } },
        ["hand.R"] = { at = { -0.29, 0.7, -0.24 }, aim = { 0.2, 0.08, 1 }, pole = { -0.5, 0, -1 } },
    })
    local function extended(depth)
        return pose(ready, lunging, {
            hips = { move = { 0, -0.115, 0.1 + depth }, turn = { 10, 10, 0 } },
            chest = { turn = { 10, 26, 0 } },
            head = { turn = { -16, -32, 0 } },
            ["foot.R"] = { at = { -0.17, 0, -0.09 }, turn = { 28, -20, 0 } },
            ["hand.L"] = { at = { 0.33, 0.62, -0.02 }, aim = { 0.5, 0.5, 0.5 } },
            ["hand.R"] = { at = { -0.05, 0.69, 0.45 + depth * 2 }, aim = { 0.1, 0.03, 1 } },
        })
    end
    return {
        { 0, ready },
        { 0.4, coiled },
        { 0.56, extended(0), ease = "in", via = pose(ready, stepping, {
            ["hand.R"] = { at = { -0.22, 0.68, 0.1 }, aim = { 0.15, 0.05, 1 } },
        }) },
        { 0.74, extended(0.03), ease = "out" },
        {
            1.15, ready,
            via = pose(ready, stepping, { hips = { move = { 0, -0.06, 0.03 }, turn = { 6, -4, 0 } } }),
        },
        blow = "thrust",
        events = {
            { 0.43, "swing", point }, { 0.555, "step", figure:sole("foot.L") }, { 0.56, "hit", point },
        },
    }
end

-- Both blades go up wide, and scissor down through the victim.
local function scissors()
    local function blades(body, at, aim, pole)
        return pose(ready, body, {
            ["hand.L"] = { at = at, aim = aim, pole = pole },
            ["hand.R"] = {
                at = { -at[1], at[2] + 0.03, at[3] }, aim = { -aim[1], aim[2], aim[3] },
                pole = pole and { -pole[1], pole[2], pole[3] },
            },
        })
    end
    local function lunge(sink)
        return pose(lunging, {
            hips = { move = { 0, -0.1 - sink, 0.11 }, turn = { 10, -6, 0 } },
            chest = { turn = { 12 + sink * 300, 6, 0 } },
            head = { turn = { -18, 0, 0 } },
            ["foot.R"] = { at = { -0.17, 0, -0.09 }, turn = { 25, -22, 0 } },
        })
    end
    local arched = {
        hips = { move = { 0, -0.035, -0.05 }, turn = { -4, -8, 0 } },
        chest = { turn = { -12, 6, 0 } },
        head = { turn = { 12, 2, 0 } },
    }
    local lifting = blades({}, { 0.3, 0.85, 0.2 }, { 0.3, 1, 0.1 })
    local raised = blades(arched, { 0.3, 1.12, -0.02 }, { 0.3, 0.5, -0.8 }, { 1, -0.3, 0.6 })
    local falling = blades(stepping, { 0.24, 1.0, 0.3 }, { 0.25, 0.95, 0.3 })
    return {
        { 0, ready },
        { 0.44, raised, via = lifting },
        { 0.62, blades(lunge(0), { 0.1, 0.66, 0.45 }, { -0.25, 0.05, 1 }), ease = "in", via = falling },
        { 0.82, blades(lunge(0.04), { 0.03, 0.42, 0.42 }, { -0.65, -0.4, 0.6 }), ease = "out" },
        { 1.25, ready, via = blades(stepping, { 0.2, 0.58, 0.27 }, { -0.1, 0.2, 1 }) },
        blow = "cut",
        events = {
            { 0.48, "swing", point }, { 0.615, "step", figure:sole("foot.L") }, { 0.62, "hit", point },
        },
    }
end

local braced = pose(ready, {
    hips = { move = { 0, -0.12, -0.06 }, turn = { 0, -8, 0 } },
    chest = { turn = { 4, 8, 0 } },
    head = { turn = { 10, 0, 0 } },
    ["hand.L"] = { at = { 0.14, 0.76, 0.23 }, aim = { -0.65, 0.75, 0.15 } },
    ["hand.R"] = { at = { -0.14, 0.76, 0.19 }, aim = { 0.65, 0.75, 0.15 } },
})

local cheering = pose(ready, {
    hips = { move = { 0, -0.025, 0 }, turn = { -2, -8, 0 } },
    chest = { turn = { -9, 12, -6 } },
    head = { turn = { -16, -8, 0 } },
    ["hand.L"] = { at = { 0.33, 0.6, 0.05 }, aim = { 0.5, -0.1, 0.8 } },
    ["hand.R"] = { at = { -0.22, 1.18, 0.08 }, aim = { 0.05, 1, -0.1 }, pole = { -1, -0.3, 0.4 } },
})

-- Both blades are knocked wide, and he catches himself on his back foot.
local function react()
    local jolted = pose(ready, {
        hips = { move = { 0, -0.07, -0.08 }, turn = { -6, -14, 0 } },
        chest = { turn = { -14, 2, 3 } },
        head = { turn = { 20, 10, 0 } },
        ["hand.L"] = { at = { 0.27, 0.84, 0.14 }, aim = { 0.3, 0.9, 0.3 } },
        ["hand.R"] = { at = { -0.33, 0.76, 0.04 }, aim = { -0.3, 0.8, 0.5 } },
    })
    local flung = pose(jolted, {
        hips = { move = { -0.02, -0.11, -0.15 }, turn = { -9, -20, 0 } },
        chest = { turn = { -17, 4, 7 } },
        head = { turn = { -14, 4, -8 } },
        ["foot.R"] = { at = { -0.2, 0, -0.27 }, turn = { 0, -40, 0 } },
        ["hand.L"] = { at = { 0.46, 0.9, -0.1 }, aim = { 0.7, 0.7, -0.2 } },
        ["hand.R"] = { at = { -0.47, 0.7, -0.28 }, aim = { -0.8, 0.5, 0.1 } },
    })
    local sagging = pose(flung, {
        hips = { move = { -0.03, -0.14, -0.14 }, turn = { -3, -18, 0 } },
        chest = { turn = { -8, 6, 9 } },
        head = { turn = { 6, 10, 10 } },
        ["hand.L"] = { at = { 0.44, 0.64, 0.02 }, aim = { 0.8, 0.4, 0.4 } },
        ["hand.R"] = { at = { -0.44, 0.5, -0.16 }, aim = { -0.6, -0.1, 0.7 } },
    })
    local tripping = pose(jolted, flung, {
        hips = { move = { -0.01, -0.08, -0.12 }, turn = { -8, -17, 0 } },
        ["foot.R"] = { at = { -0.185, 0.06, -0.18 }, turn = { 14, -34, 0 } },
    })
    return {
        { 0, ready }, { 0.08, jolted, ease = "out" }, { 0.28, flung, via = tripping }, { 0.5, sagging },
        events = { { 0.28, "step", figure:sole("foot.R") } },
    }
end

return {
    bones = figure.bones,
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.08, 0.04 }) },
    clips = {
        rest = motion.still(rest),
        ready = motion.still(ready),
        wake = {
            { 0, rest }, { 0.5, ready, via = rising }, events = { { 0, "grind", figure:sole("foot.R") } },
        },
        walk = walk,
        strike = thrust(),
        strike2 = scissors(),
        guard = { { 0, ready }, { 0.4, braced, ease = "overshoot" } },
        react = react(),
        victory = {
            { 0, ready }, { 0.2, braced }, { 0.5, cheering, ease = "overshoot" },
            { 0.7, cheering }, { 1.1, ready },
        },
    },
}
