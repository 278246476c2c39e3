-- A unicorn, rampant, that fights with its horn.

local base = require "parts.base"
local body = require "parts.unicorn_body"
local horse = require "parts.horse"
local motion = require "parts.motion"
local tracks = require "parts.tracks"

local sum, turned, with, wave = tracks.sum, tracks.turned, motion.pose, motion.wave

-- The game aims by `chest` and glances by `head`, so those carry the neck and the skull.
local bones, carriers = { base.bone }, { neck = "chest", skull = "head" }
for _, bone in ipairs(horse.bones) do
    local carrier = carriers[bone.name]
    if carrier then
        bones[#bones + 1] = with(bone, { name = carrier })
    end
    bones[#bones + 1] = with(bone, { parent = carrier })
end

-- A hoof is x, y, z, its pitch, and how far the body carries it (0 on the floor, 1 in the air).
local ready = {
    plinth = { -0.1 }, heading = { 0 }, body = { 0, -0.012, -0.1 }, tilt = { -0.5, 0, 0 },
    neck = { -10, 0, 0 }, skull = { 20, 0, 0 }, tail = { 14, 4, 0 },
    foreL = { 0.1, 0, 0.21, 0, 0 }, foreR = { -0.1, 0, 0.13, 0, 0 },
    hindL = { 0.115, 0, -0.32, 0, 0 }, hindR = { -0.115, 0, -0.22, 0, 0 },
}

---@param c Controls
---@return Pose
local function poseOf(c)
    local heading = { 0, c.heading[1], 0 }
    local function carried(point)
        return sum(sum(horse.hips, c.body), turned(sum(point, horse.hips, -1), c.tilt))
    end
    local function hoof(key)
        local point = sum(key, sum(carried(key), key, -1), key[5])
        return { at = turned(point, heading), turn = { key[4] + c.tilt[1] * key[5], heading[2], 0 } }
    end
    local half = sum({ 0, 0, 0 }, c.neck, 0.5)
    return {
        plinth = { move = { 0, c.plinth[1], 0 } },
        barrel = { at = turned(carried(horse.hips), heading), turn = sum(c.tilt, heading) },
        neck = { turn = half }, crest = { turn = half }, skull = { turn = c.skull },
        tail = { turn = { c.tail[1] - c.tilt[1] * 0.8, 0, c.tail[3] } },
        switch = { turn = { c.tail[2], 0, c.tail[3] } },
        ["fore.L"] = hoof(c.foreL), ["fore.R"] = hoof(c.foreR),
        ["hind.L"] = hoof(c.hindL), ["hind.R"] = hoof(c.hindR),
    }
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

local function folded(side)
    return { side * 0.095, 0.25, 0.22, 110, 1 }
end

local function pawing(side)
    return { side * 0.095, 0.25, 0.46, 50, 1 }
end

-- It stands across its square, so that both players see the horn in profile; and it faces the other way
-- from a knight.
local rest = with(ready, {
    plinth = { 0 }, heading = { -78 }, body = { 0, -0.025, 0.02 }, tilt = { -50, 0, 0 },
    neck = { 22, 0, 0 }, skull = { 30, 0, 0 }, tail = { -20, 14, -14 },
    foreL = { 0.095, 0.25, 0.12, 125, 1 }, foreR = { -0.095, 0.17, 0.02, 120, 1 },
    hindL = { 0.135, base.height, 0.03, 0, 0 }, hindR = { -0.125, base.height, -0.1, 0, 0 },
})

-- A prancing trot, with the neck arched and the tail carried high.
local function prance()
    local gait = { stride = 0.8, lift = 0.16, planted = 0.38, roll = 34 }
    local function hoof(x, z, phase, fold)
        local key = motion.footfall({ x, 0, z }, phase, gait)
        local aloft = key.at[2] / gait.lift
        return { x, key.at[2] * (0.6 + fold * 0.7), key.at[3], key.turn[1] + 60 * fold * aloft ^ 2, 0 }
    end
    local result = motion.sampled(0.6, function(phase)
        local function bounce(delay)
            return -wave((phase - delay) * 2 - 0.15)
        end
        return poseOf(with(ready, {
            body = { 0, -0.04 + 0.02 * bounce(0), -0.1 }, tilt = { bounce(0.1) - 1, 0, 2 * wave(phase) },
            neck = { -6 - 5 * bounce(0.08), 4 * wave(phase), 0 }, skull = { 26 + 5 * bounce(0.16), 0, 0 },
            tail = { 42 + 8 * bounce(0.2), 6 + 14 * bounce(0.32), 12 * wave(phase) },
            foreL = hoof(0.085, 0.18, phase, 1), foreR = hoof(-0.085, 0.18, phase + 0.5, 1),
            hindL = hoof(0.105, -0.26, phase + 0.5, 0.3), hindR = hoof(-0.105, -0.26, phase, 0.3),
        }))
    end)
    result.stride = gait.stride
    result.events = { { 0, "step", horse.toe("fore.L") }, { 0.3, "step", horse.toe("fore.R") } }
    return result
end

local point = body.onHorn(0.88)
local planted = { foreL = ready.foreL, foreR = ready.foreR }
local gathered = with(planted, {
    body = { 0, -0.085, -0.15 }, tilt = { 0, 0, 0 }, neck = { 12, 0, 0 }, skull = { 16, 0, 0 },
})
local landed = with(gathered, { body = { 0, -0.06, -0.08 }, tilt = { 5, 0, 0 } })
local reared = {
    body = { 0, -0.08, -0.12 }, tilt = { -50, 0, 0 }, neck = { 14, 0, 0 }, skull = { 6, 0, 0 },
    foreL = pawing(1), foreR = folded(-1), tail = { 24, 26, 0 },
}

-- It paws the floor, levels its horn, drives it home, and tosses what it has gored.
local gore = clip {
    { 0, ready },
    { 0.16, { foreR = { -0.1, 0.15, 0.24, 60, 0 }, neck = { 4, 0, 0 } } },
    { 0.28, { foreR = { -0.1, 0, 0.17, 25, 0 } } },
    { 0.4, { foreR = { -0.1, 0.02, -0.04, 55, 0 } } },
    { 0.62, {
        body = { 0, -0.11, -0.29 }, tilt = { 2, 0, 0 }, neck = { 30, 0, 0 }, skull = { 26, 0, 0 },
        foreR = { -0.1, 0, 0.04, 0, 0 }, tail = { 40, 20, 14 },
    } },
    { 0.76, {
        body = { 0, -0.05, -0.08 }, tilt = { 6, 0, 0 }, neck = { 44, 0, 0 }, skull = { 14, 0, 0 },
        tail = { 60, 0, -10 },
    }, impact = true },
    { 0.86, {
        body = { 0, -0.06, -0.02 }, neck = { 44, 0, 0 }, foreL = ready.foreL,
        foreR = { -0.1, 0, 0.04, 10, 0 },
    } },
    { 1.1, {
        body = { 0, -0.04, -0.08 }, tilt = { -14, 0, 0 }, neck = { -16, 14, 0 }, skull = { -10, 10, 0 },
        foreL = { 0.095, 0.08, 0.24, 45, 1 }, foreR = { -0.095, 0.12, 0.2, 70, 1 },
    } },
    { 1.34, with(planted, { tilt = { 2, 0, 0 }, body = { 0, -0.035, -0.1 } }) },
    { 1.55, {} },
    blow = "thrust",
    events = {
        { 0.28, "step", horse.toe("fore.R") }, { 0.64, "swing", point }, { 0.76, "hit", point },
        { 1.34, "step", horse.toe("fore.L") },
    },
}

-- It rears with its head thrown aside, and the horn comes down across the victim like a sword.
local slash = clip {
    { 0, ready },
    { 0.16, gathered },
    { 0.46, with(reared, { neck = { 6, -34, 0 }, skull = { 4, -16, 0 } }) },
    { 0.6, { tilt = { -46, -6, 0 }, neck = { 8, -44, 0 }, foreL = folded(1), foreR = pawing(-1) } },
    { 0.82, with(planted, {
        body = { 0, -0.05, -0.12 }, tilt = { 5, 0, 0 }, neck = { 40, 0, 0 }, skull = { 20, 0, 0 },
        tail = { 50, 20, 0 },
    }), impact = true },
    { 1, { body = { 0, -0.09, -0.1 }, tilt = { 8, 4, 0 }, neck = { 54, 38, 0 }, skull = { 16, 16, 0 } } },
    { 1.5, {} },
    blow = "cut",
    events = { { 0.66, "swing", point }, { 0.815, "step", horse.toe("fore.L") }, { 0.82, "hit", point } },
}

local leap = clip {
    { 0, ready },
    { 0.14, gathered },
    { 0.3, {
        body = { 0, -0.02, -0.04 }, tilt = { -32, 0, 0 }, neck = { 24, 0, 0 }, skull = { 10, 0, 0 },
        foreL = folded(1), foreR = folded(-1), hindL = ready.hindL, hindR = ready.hindR, tail = { 26, 4, 0 },
    } },
    { 0.54, {
        body = { 0, 0.02, -0.08 }, tilt = { -10, 0, 0 }, neck = { 22, 0, 0 }, skull = { 14, 0, 0 },
        foreL = { 0.09, 0.33, 0.64, -30, 1 }, foreR = pawing(-1), tail = { 66, 10, 0 },
        hindL = { 0.11, 0.22, -0.65, 85, 1 }, hindR = { -0.11, 0.18, -0.6, 80, 1 },
    } },
    { 0.76, { foreL = { 0.095, 0.12, 0.46, 0, 1 }, foreR = { -0.095, 0.14, 0.42, 20, 1 } } },
    { 0.9, with(planted, {
        body = { 0, 0.07, -0.14 }, tilt = { 15, 0, 0 }, neck = { -22, 0, 0 }, tail = { 75, 35, 0 },
        hindL = { 0.11, 0.14, -0.3, 50, 1 }, hindR = { -0.11, 0.16, -0.24, 50, 1 },
    }) },
    { 1.04, with(landed, { hindL = ready.hindL, hindR = ready.hindR }) },
    { 1.3, {} },
    events = { { 0.3, "takeoff", horse.toe("hind.L") }, { 0.9, "land", horse.toe("fore.L") } },
}

-- It springs off its plinth, and turns in the air to face the enemy.
local wake = clip {
    { 0, rest },
    { 0.1, {
        body = { 0, -0.085, 0 }, tilt = { -54, 0, 0 }, heading = rest.heading, plinth = rest.plinth,
        foreL = pawing(1), hindL = rest.hindL, hindR = rest.hindR, skull = { 6, 0, 0 },
    } },
    { 0.26, {
        body = { 0, 0.04, -0.04 }, foreL = pawing(1), foreR = folded(-1),
        hindL = { 0.125, 0.12, -0.12, 20, 0 }, hindR = { -0.125, 0.14, -0.2, 30, 0 },
    } },
    { 0.44, with(planted, {
        tilt = { 2, 0, 0 }, heading = { 0 }, neck = { 6, 0, 0 }, body = { 0, -0.05, -0.1 },
        hindL = ready.hindL, hindR = ready.hindR, plinth = ready.plinth,
    }) },
    { 0.56, ready },
    events = { { 0, "grind", horse.toe("hind.L") }, { 0.44, "step", horse.toe("fore.L") } },
}

-- It sits back, and parries with the horn held across.
local guard = clip {
    { 0, ready },
    { 0.26, { neck = { -12, -18, 0 }, body = { 0, -0.09, -0.2 } } },
    { 0.4, {
        body = { 0, -0.08, -0.18 }, tilt = { -3, 0, 0 }, neck = { -4, -14, 0 }, skull = { 34, 0, -26 },
        tail = { -4, 0, 0 },
    } },
}

local victory = clip {
    { 0, ready },
    { 0.14, gathered },
    { 0.42, with(reared, { neck = { 10, 18, 0 }, skull = { -4, 10, 0 } }) },
    { 0.58, { tilt = { -56, 0, 0 }, foreL = folded(1), foreR = pawing(-1), neck = { 16, -20, 0 } } },
    { 0.74, { tilt = { -44, 0, 0 }, foreL = pawing(1), foreR = folded(-1), neck = { 22, 12, 0 } } },
    { 1, landed },
    { 1.25, {} },
    events = { { 1, "step", horse.toe("fore.L") } },
}

-- It throws up its horn and shies, and comes down splay-legged with its throat bare.
local shied = { foreL = { 0.16, 0, 0.02, 0, 0 }, foreR = { -0.17, 0, 0.08, 0, 0 } }
local react = clip {
    { 0, ready },
    { 0.07, with(planted, { body = { 0, -0.05, -0.16 }, neck = { -22, 0, 0 }, skull = { 32, 0, 0 } }),
        impact = true },
    { 0.23, {
        body = { 0, -0.1, -0.21 }, tilt = { -26, 5, 0 }, neck = { -12, 26, 0 }, skull = { -28, 14, 0 },
        foreL = { 0.11, 0.19, 0.1, 85, 0 }, foreR = { -0.12, 0.25, 0.2, 60, 0 }, tail = { 56, 24, -16 },
    } },
    { 0.42, with(shied, { tilt = { 2, 5, 5 }, body = { 0, -0.105, -0.21 } }) },
    { 0.55, with(shied, {
        body = { 0, -0.09, -0.2 }, tilt = { -1, 5, 4 }, neck = { -20, 34, 0 }, skull = { -6, 16, -14 },
        tail = { -4, 0, 0 },
    }) },
    events = { { 0.42, "step", horse.toe("fore.L") } },
}

return {
    bones = bones,
    parts = {
        base.part,
        { body.head(), cell = 0.004, detail = 1.5, whole = true },
        { body.horn(), cell = 0.0036, detail = 1.3 },
        { body.neck(), cell = 0.0055 },
        { body.body(), cell = 0.006, detail = 1.2 },
        { body.tail(), cell = 0.0055, detail = 0.9, whole = true },
    },
    markers = { heart = { "barrel", { 0, 0.66, 0.2 } } },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = prance(),
        strike = gore,
        strike2 = slash,
        guard = guard,
        react = react,
        victory = victory,
        leap = leap,
    },
}
