-- A gaunt cardinal in a broad hat and a cape, who swings a censer on its chain.

local S = require "parts.shapes"
local V = require "parts.vector"
local base = require "parts.base"
local drape = require "parts.drape"
local dress = require "parts.cardinal_dress"
local hands = require "parts.hands"
local humanoid = require "parts.humanoid"
local motion = require "parts.motion"
local robed = require "parts.robed"
local tailor = require "parts.tailor"

local figure = humanoid.new { size = 1.2, shoulders = 0.16 }
local skirts = drape.new {
    name = "cape", swing = 1.6, sail = 0.14, bearings = { 30, 90, 150, 210, 270, 330 },
    top = 0.8, rings = { { 0.42, 0.26, 0.21 }, { 0.02, 0.32, 0.3 } },
}
local actor = robed.new(figure, "R", { skirts })
local with, wave = motion.pose, motion.wave

-- The actor's staff is only the handle. The chain hangs from his fist at a pitch of 0, is flung forward at
-- -90, and curves by `lag` at each joint.
local hook, link = { 0.6, 1, 0 }, 0.036
local function below(links)
    return V.add(hook, { 0, -links * link, 0 })
end
actor.bones = S.join(actor.bones, {
    { name = "chain", parent = "hand.R", at = hook },
    { name = "links", parent = "chain", at = below(4) },
    { name = "censer", parent = "links", at = below(8) },
})
local body = actor.body
function actor:body(stance)
    local pose = body(self, stance)
    pose.chain = { at = V.add(stance.grip, { 0, stance.ground, 0 }), turn = stance.chain }
    pose.links, pose.censer = { turn = { stance.lag, 0, 0 } }, { turn = { stance.lag, 0, 0 } }
    return pose
end

local robes = S.join(skirts.anchors, {
    { "hips", { 0, 0.7, 0.08 } }, { "hips", { 0, 0.68, -0.14 } },
    { "chest", { 0, 0.88, 0.1 } }, { "chest", { 0.15, 0.88, -0.1 } }, { "chest", { -0.15, 0.88, -0.1 } },
})
local shoulders = {
    { "chest", { 0, 0.9, 0.18 } }, { "chest", { 0, 1.12, 0 } },
    { "chest", { 0.1, 0.9, -0.18 } }, { "chest", { -0.1, 0.9, -0.18 } },
    { "chest", { 0.1, 1.04, 0.1 } }, { "chest", { -0.1, 1.04, 0.1 } },
    { "arm.L", { 0.26, 0.98, 0 } }, { "arm.L", { 0.25, 0.84, 0.04 } },
    { "arm.R", { -0.26, 0.98, 0 } }, { "arm.R", { -0.25, 0.84, 0.04 } },
}

local shoe = S.limb({ 0, -0.05, 0 }, { 0, -0.057, 0.125 }, 0.042, 0.012):cut({ 0, -0.065, 0 }, { 0, -1, 0 })
local handle = S.limb({ 0, -0.05, 0 }, { 0, 0.05, 0 }, 0.016):add(S.ball(0.024):at(0, 0.066, 0)):metal()

local parts = S.join(
    {
        base.part,
        { dress.cape():add(dress.cassock()):skin(robes), cell = 0.0055, detail = 0.9 },
        { dress.mozzetta():skin(shoulders), cell = 0.005 },
        { actor:staff(handle), cell = 0.005, whole = true },
        { tailor.chain(4, link):at(hook):bone("chain"), cell = 0.003, detail = 0.8, whole = true },
        { tailor.chain(4, link):at(below(4)):bone("links"), cell = 0.003, detail = 0.8, whole = true },
        { dress.censer():at(below(7.8)):bone("censer"), cell = 0.0036, detail = 1.1, whole = true },
        figure:part("head", dress.head(), { cell = 0.0028, detail = 1.5, whole = true }),
        figure:part("head", dress.hat():add(dress.tassels():mirror()), { cell = 0.0034, whole = true }),
    },
    figure:pair("arm", S.limb({ 0, -0.05, 0 }, { 0, -0.18, 0 }, 0.04, 0.045), { cell = 0.008, detail = 0.5 }),
    figure:pair("forearm", dress.sleeve(), { cell = 0.004 }),
    figure:pair("foot", shoe:metal(), { detail = 0.6 }),
    hands.parts(figure, {
        side = "L", opening = 4, finger = 0.0102, tip = 0.008,
        ornament = S.ball(0.009, 0.013, 0.013):at(0.028, -0.072, -0.01):metal(),
    })
)

local rest = {
    ground = base.height, gale = 0, spin = 0,
    hips = { 0.02, 0, 0 }, pelvis = { 0, 0, 0 }, chest = { 0, 0, 0 }, head = { -2, -8, 0 },
    left = { 0.1, 0, 0.2, 0, 12 }, right = { -0.06, 0, 0.21, 0, -12 },
    grip = { -0.24, 0.87, 0.215 }, hold = 0, staff = { 10, 0, -10, 0 }, chain = { 0, 0, 0 }, lag = 0,
    hand = { 0.15, 0.83, 0.24 }, fingers = { -1, 0.6, 0.1 }, thumb = { 0.4, 1, 0 }, open = 0.8,
    both = 0, apart = 0,
}

local ready = with(rest, {
    ground = 0, hips = { 0, -0.025, 0 }, pelvis = { 2, 8, 0 }, chest = { 4, 0, 0 }, head = { -2, -8, 0 },
    left = { 0.13, 0, 0.02, 0, 25 }, right = { -0.1, 0, 0.22, 0, -6 },
    grip = { -0.29, 0.86, 0.33 }, staff = { 20, 0, 0, 0 },
    hand = { 0.26, 0.88, 0.24 }, fingers = { 0.1, 0.8, 0.8 }, thumb = { -1, 0.3, 0 },
})

-- He sweeps along with his cape behind him, and the censer swings once in each cycle.
local walk = actor:walk {
    duration = 0.74, stride = 0.95, lift = 0.045, roll = 20, track = 0.08,
    stance = function(phase)
        local swing, side = wave(phase + 0.25), wave(phase)
        return with(ready, {
            hips = { 0.012 * side, -0.025 - 0.008 * wave(phase * 2 + 0.15), 0 },
            pelvis = { 3, -5 * swing, side }, chest = { 4, 9 * swing, -2 * side },
            head = { 2, -4 * swing, side }, gale = 0.8,
            grip = { -0.34, 0.92 + 0.02 * swing, 0.26 + 0.05 * swing },
            chain = { -40 * wave(phase + 0.17), 0, -4 }, lag = -10 * wave(phase - 0.02),
            hand = { 0.14, 0.84, 0.27 }, fingers = rest.fingers, thumb = rest.thumb,
        })
    end,
}

local bowl = { "censer", V.add(below(7.8), { 0, -0.13, 0 }) }
table.insert(walk.events, { 0.1, "sound:chain", bowl })

-- The censer goes once round beside him, and the second time comes over and down.
local function flail()
    local function whirling(grip, pitch, more)
        return with(ready, { grip = grip, chain = { pitch, 0, -10 }, lag = -14, gale = 0.4 }, more or {})
    end
    local coiled = {
        hips = { 0, -0.02, -0.07 }, pelvis = { -4, -14, 0 }, chest = { -8, -16, -6 }, head = { 8, 28, 0 },
        hand = { 0.16, 1, 0.36 }, staff = { -30, 0, 0, 0 },
    }
    local landed = with(ready, {
        hips = { 0, -0.1, 0.05 }, pelvis = { 6, 20, 0 }, chest = { 12, 16, 0 }, head = { -14, -32, 0 },
        right = { -0.1, 0, 0.34, 0, 6 }, grip = { -0.08, 0.84, 0.48 }, staff = { 70, 0, 0, 0 },
        chain = { 640, 6, 0 }, hand = { 0.38, 0.76, -0.06 },
        fingers = { 0.6, -0.5, 0 }, thumb = { 0, 0.4, 1 },
    })
    return actor:clip {
        { 0, ready }, { 0.14, whirling({ -0.36, 0.9, 0.3 }, -35, { lag = 8 }) },
        { 0.36, whirling({ -0.46, 1.06, 0.14 }, 160) }, { 0.5, whirling({ -0.46, 1, 0.2 }, 330) },
        { 0.66, whirling({ -0.42, 1.16, -0.1 }, 480, coiled) },
        { 0.76, whirling({ -0.34, 1.2, 0.26 }, 565, { right = { -0.1, 0.04, 0.28, 0, 0 } }) },
        { 0.84, landed, blow = true },
        { 1.02, with(landed, {
            hips = { 0, -0.13, 0.06 }, chest = { 18, 14, 0 }, grip = { -0.22, 0.72, 0.46 },
            chain = { 735, 0, -14 }, lag = 14,
        }) },
        { 1.28, with(ready, { chain = { 704, 0, 0 }, lag = -6 }) },
        { 1.52, with(ready, { chain = { 720, 0, 0 } }) },
        blow = "crush",
        events = {
            { 0.34, "swing", bowl }, { 0.68, "swing", bowl }, { 0.835, "step", figure:sole("foot.R") },
            { 0.84, "hit", bowl }, { 0.12, "sound:chain", bowl }, { 0.98, "sound:chain", bowl },
        },
    }
end

local uplifted = with(ready, {
    hips = { 0, 0, -0.03 }, pelvis = { -3, 0, 0 }, chest = { -8, 0, 0 }, head = { -14, 0, 0 }, gale = 0.9,
    grip = { -0.44, 1.2, 0.22 }, hand = { 0.46, 1.14, 0.2 }, fingers = { 0.6, 1, 0.2 }, open = 1,
})

-- He blesses the coals, swings the censer far back, and flings its fire at the victim.
local function fire()
    local blessing = with(ready, {
        chest = { 6, -8, 0 }, head = { 14, -14, 0 }, grip = { -0.14, 1.14, 0.42 }, chain = { -10, 0, 0 },
        hand = { 0.04, 0.84, 0.36 }, fingers = { -0.7, 0, 0.7 }, thumb = { 0, 1, 0 }, open = 1,
    })
    local back = with(ready, {
        hips = { 0, -0.06, -0.06 }, pelvis = { 4, -16, 0 }, chest = { 8, -18, 0 }, head = { -8, 32, 0 },
        grip = { -0.44, 0.84, -0.16 }, chain = { 78, 0, -14 }, lag = 10,
        hand = { 0.12, 0.98, 0.38 }, gale = 0.5,
    })
    local flung = with(ready, {
        hips = { 0, -0.07, 0.06 }, pelvis = { 3, 18, 0 }, chest = { 2, 14, 0 }, head = { -4, -30, 0 },
        right = { -0.1, 0, 0.33, 0, 6 }, grip = { -0.17, 0.96, 0.54 }, chain = { -86, 10, 0 }, lag = 4,
        hand = { 0.42, 0.92, 0 }, fingers = { 1, 0.4, 0 }, thumb = { 0, 0.5, 1 }, open = 1, gale = 1.4,
    })
    return actor:clip {
        { 0, ready }, { 0.26, blessing }, { 0.62, back },
        { 0.74, with(ready, {
            hips = { 0, -0.08, 0 }, grip = { -0.4, 0.76, 0.22 }, chain = { 14, 0, -8 }, lag = 16,
        }) },
        { 0.86, flung, blow = true },
        { 1.02, with(flung, {
            hips = { 0, -0.05, 0 }, grip = { -0.24, 1.08, 0.42 }, chain = { -104, 6, 0 }, lag = -14,
        }) },
        { 1.34, with(ready, { chain = { 18, 0, -6 }, lag = 8 }) }, { 1.58, ready },
        blow = "bolt",
        events = {
            { 0.68, "swing", bowl }, { 0.855, "step", figure:sole("foot.R") }, { 0.86, "cast", bowl },
            { 1, "hit", bowl }, { 0.42, "sound:chain", bowl }, { 1.1, "sound:chain", bowl },
        },
    }
end

-- He ducks behind the brim of his hat, and holds out a forbidding hand.
local forbidding = with(ready, {
    hips = { 0, -0.09, -0.07 }, pelvis = { 0, -12, 0 }, chest = { 6, -12, 0 }, head = { 26, 18, 0 },
    grip = { -0.38, 0.88, 0.1 }, chain = { 10, 0, 0 }, gale = 0.5,
    hand = { 0.06, 0.98, 0.42 }, fingers = { 0, 1, 0.2 }, open = 1,
})
local stirring = with(ready, {
    ground = base.height / 2, hips = { 0.01, -0.05, 0 }, head = { 18, 0, 0 },
    grip = { -0.28, 1, 0.3 }, chain = { 18, 0, 0 }, lag = 8,
})
local censing = with(ready, {
    chest = { 12, 0, 0 }, head = { 20, -4, 0 }, hand = rest.hand, fingers = rest.fingers,
})

-- He reels back clutching at his hat, and the censer is left swinging.
local function react()
    local jolted = with(ready, {
        hips = { 0, -0.04, -0.08 }, pelvis = { -4, 8, 0 }, chest = { -11, 0, 0 }, head = { 16, -6, 0 },
        grip = { -0.34, 0.94, 0.2 }, chain = { -34, 0, 0 }, lag = -10,
        hand = { 0.3, 1.06, 0.16 }, open = 1, gale = 1,
    })
    local flung = with(jolted, {
        hips = { 0.02, -0.07, -0.16 }, pelvis = { -6, 14, 0 }, chest = { -16, 2, -5 }, head = { -18, 0, 8 },
        left = { 0.17, 0, -0.16, 0, 40 }, grip = { -0.5, 1.02, -0.02 }, chain = { -40, 0, -44 }, lag = 10,
        hand = { 0.3, 1.24, -0.2 }, fingers = { -0.5, 1, 0 }, thumb = { 0, 0, -1 },
    })
    local sagging = with(flung, {
        hips = { 0.03, -0.11, -0.14 }, pelvis = { -2, 12, 0 }, chest = { -8, 2, -7 }, head = { -2, -12, -6 },
        grip = { -0.48, 0.82, 0.02 }, chain = { 16, 0, 4 }, lag = 6,
        hand = { 0.33, 1.17, -0.08 }, open = 0.6, gale = 0,
    })
    return actor:clip {
        { 0, ready }, { 0.08, jolted }, { 0.28, flung }, { 0.52, sagging },
        events = { { 0.06, "sound:chain", bowl }, { 0.28, "step", figure:sole("foot.L") } },
    }
end

return {
    bones = actor.bones,
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.04, 0.06 }) },
    clips = {
        rest = actor:still(rest),
        ready = actor:still(ready),
        wake = actor:clip {
            { 0, rest }, { 0.24, stirring },
            { 0.42, with(ready, { chain = { -12, 0, 0 } }) }, { 0.58, ready },
            events = { { 0, "grind", figure:sole("foot.L") } },
        },
        walk = walk,
        strike = flail(),
        strike2 = fire(),
        guard = actor:clip {
            { 0, ready }, { 0.24, with(forbidding, { hips = { 0, -0.11, -0.09 }, chain = { -24, 0, 0 } }) },
            { 0.4, forbidding },
        },
        react = react(),
        -- He gives thanks, and then censes the rubble.
        victory = actor:clip {
            { 0, ready }, { 0.34, with(uplifted, { chain = { 28, 0, -16 }, lag = 8 }) },
            { 0.6, with(censing, { grip = { -0.22, 0.95, 0.44 }, chain = { -62, 8, 0 }, lag = -10 }) },
            { 0.82, with(censing, { chain = { 14, 0, -10 }, lag = 10 }) },
            { 1.02, with(censing, { chain = { -36, 0, 0 }, lag = -8 }) }, { 1.28, ready },
            events = { { 0.5, "sound:chain", bowl }, { 0.9, "sound:chain", bowl } },
        },
    },
}
