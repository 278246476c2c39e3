-- A stout minister in a furred gown and a chain of office, who reads his spells from a great book.

local S = require "parts.shapes"
local V = require "parts.vector"
local base = require "parts.base"
local drape = require "parts.drape"
local dress = require "parts.minister_dress"
local hands = require "parts.hands"
local humanoid = require "parts.humanoid"
local motion = require "parts.motion"
local robed = require "parts.robed"

local figure = humanoid.new { size = 1.15, shoulders = 0.19 }
local skirts = drape.new {
    name = "gown", swing = 1.8, sail = 0.1, bearings = { 30, 90, 150, 210, 270, 330 },
    top = 0.72, rings = { { 0.38, 0.26, 0.24 }, { 0.02, 0.32, 0.29 } },
}
local actor = robed.new(figure, "L", { skirts })
local with, wave = motion.pose, motion.wave

-- The book's spine is the actor's staff. `shut` is the degrees that each half has closed, and `leaf` counts
-- the pages that have turned.
local hinge = V.add(actor.butt, { 0, 0, -0.09 })
for _, name in ipairs { "cover.L", "cover.R", "leaf" } do
    table.insert(actor.bones, { name = name, parent = "staff", at = hinge })
end
local body = actor.body
function actor:body(stance)
    local pose, shut = body(self, stance), stance.shut
    pose["cover.L"], pose["cover.R"] = { turn = { 0, shut, 0 } }, { turn = { 0, -shut, 0 } }
    local turning = math.abs(stance.leaf % 2 - 1)
    pose.leaf = { turn = { 0, shut + (1 - turning) * (194 - 2 * shut), 0 } }
    return pose
end

local robes = S.join(skirts.anchors, {
    { "hips", { 0, 0.64, 0.14 } }, { "hips", { 0, 0.64, -0.12 } },
    { "hips", { 0.16, 0.64, 0 } }, { "hips", { -0.16, 0.64, 0 } },
    { "chest", { 0, 0.86, 0.17 } }, { "chest", { 0, 0.88, -0.16 } }, { "chest", { 0, 1.08, 0 } },
    { "chest", { 0.17, 0.95, 0 } }, { "chest", { -0.17, 0.95, 0 } },
})

local book = dress.book()
local shoe = S.box(0.085, 0.05, 0.17, 0.022):at(0, -0.04, 0.045)

local parts = S.join(
    {
        base.part,
        { dress.gown():skin(robes), cell = 0.005, detail = 0.9 },
        { book.left:scale(1.1):at(hinge):bone("cover.L"), cell = 0.0036, detail = 1.2, whole = true },
        { book.right:scale(1.1):at(hinge):bone("cover.R"), cell = 0.0036, detail = 1.2, whole = true },
        { book.leaf:scale(1.1):at(hinge):bone("leaf"), cell = 0.004, whole = true },
        { book.spine:scale(1.1):at(hinge):bone("staff"), cell = 0.004, whole = true },
        figure:part("head", dress.head(), { cell = 0.0028, detail = 1.6, whole = true }),
        figure:part("head", dress.bonnet(), { cell = 0.0034, detail = 1.1, whole = true }),
        figure:part("chest", dress.ruff(), { cell = 0.004 }),
    },
    figure:pair("arm", dress.puff(), { cell = 0.0045, detail = 0.9 }),
    figure:pair("forearm", dress.sleeve(), { cell = 0.004, detail = 0.9 }),
    figure:pair("foot", shoe:metal(), { detail = 0.6 }),
    hands.parts(figure, {
        side = "R", opening = 4, finger = 0.0115, tip = 0.0095,
        ornament = S.ball(0.008, 0.012, 0.012):at(0.029, -0.07, 0.01):metal(),
    })
)

-- He holds the book out to one side, so that its pages are seen from behind him too.
local rest = {
    ground = base.height, gale = 0, spin = 0,
    hips = { -0.05, 0, -0.05 }, pelvis = { 0, 0, 0 }, chest = { -2, 0, 0 }, head = { 3, 22, 0 },
    left = { 0.05, 0, 0.21, 0, 14 }, right = { -0.13, 0, 0.2, 0, -16 },
    grip = { 0.18, 0.85, 0.215 }, hold = -0.01, staff = { 44, 40, 0, 0 }, shut = 14, leaf = 0,
    hand = { -0.25, 0.98, 0.22 }, fingers = { -0.1, 1, 0.5 }, thumb = { 0.3, 0.3, -1 }, open = 0.85,
    both = 0, apart = -0.1,
}

local ready = with(rest, {
    ground = 0, hips = { 0, -0.025, 0 }, pelvis = { 0, -8, 0 }, chest = { 2, 0, 0 }, head = { 2, 8, 0 },
    left = { 0.11, 0, 0.22, 0, 10 }, right = { -0.14, 0, 0.04, 0, -25 },
    grip = { 0.19, 0.8, 0.38 }, hold = 0, staff = { 56, 18, 0, 0 },
    hand = { -0.25, 0.92, 0.26 }, fingers = { 0, 0.8, 0.8 }, thumb = { 1, 0.2, 0 },
})

-- He bustles along in short steps, paunch first, and does not look up from the page.
local walk = actor:walk {
    duration = 0.54, stride = 0.7, lift = 0.05, roll = 20, track = 0.1,
    stance = function(phase)
        local swing, side = wave(phase + 0.25), wave(phase)
        return with(ready, {
            hips = { 0.028 * side, -0.025 - 0.012 * wave(phase * 2 + 0.15), 0 },
            pelvis = { -2, -7 * swing, 2 * side }, chest = { -2 + wave(phase * 2), 10 * swing, -6 * side },
            head = { 16, 16 - 3 * swing, 3 * side }, gale = 0.4,
            grip = { 0.18 + 0.03 * side, 0.81 - 0.012 * wave(phase * 2), 0.37 },
            hand = { -0.35, 0.64 + 0.02 * swing, 0.06 + 0.13 * swing },
            fingers = { -0.3, -1, 0.3 + 0.4 * swing }, thumb = { 0, 0.3, 1 }, open = 0.5,
        })
    end,
}

local page, edge = actor:onStaff(-0.12, 0), actor:onStaff(-0.26, 0.16)

-- He finds his place, draws the spell up off the page, and swings the book round to let it out.
local function spell()
    local poring = with(ready, {
        hips = { 0, -0.05, 0 }, chest = { 10, 6, 0 }, head = { 20, 10, 0 },
        grip = { 0.1, 0.76, 0.42 }, staff = { 62, 8, 0, 0 }, leaf = 1,
        hand = { -0.04, 0.92, 0.33 }, fingers = { 0.6, -0.4, 0.6 }, thumb = { 0.7, 0, -0.7 },
    })
    local summoning = with(poring, {
        hips = { 0, -0.005, -0.05 }, pelvis = { -3, -14, 0 }, chest = { -10, -10, -4 }, head = { -12, 14, 0 },
        grip = { 0.14, 0.92, 0.34 }, staff = { 50, 6, 0, 20 }, leaf = 3, gale = 0.8,
        hand = { -0.3, 1.36, 0 }, fingers = { -0.1, 1, 0.3 }, thumb = { 1, 0, 0 }, open = 1,
    })
    local loosed = with(summoning, {
        hips = { 0, -0.08, 0.07 }, pelvis = { 4, -14, 0 }, chest = { 8, -12, 0 }, head = { -6, 24, 0 },
        left = { 0.11, 0, 0.34, 0, 6 }, grip = { 0.06, 0.92, 0.56 }, staff = { 2, 0, 0, 180 },
        shut = 4, leaf = 4, gale = 1.3, hand = { -0.36, 1.1, 0.24 }, fingers = { 0, 0.6, 1 },
    })
    local rocked = with(loosed, {
        hips = { 0, -0.06, -0.02 }, chest = { -7, -10, 0 }, head = { 8, 34, -8 },
        grip = { 0.08, 0.97, 0.4 }, staff = { -12, 0, 0, 180 }, leaf = 6, hand = { -0.42, 1.1, 0.08 },
    })
    return actor:clip {
        { 0, ready }, { 0.26, poring }, { 0.6, summoning }, { 0.84, loosed, blow = true }, { 1, rocked },
        { 1.14, with(rocked, { hips = { 0, -0.07, 0.01 }, leaf = 7, gale = 0.3 }) },
        { 1.58, with(ready, { leaf = 8 }) },
        blow = "lightning",
        events = { { 0.835, "step", figure:sole("foot.L") }, { 0.84, "cast", page }, { 0.98, "hit", page } },
    }
end

-- He loses patience, claps the book shut, and brings it down in both hands.
local function lastWord()
    local clapped = with(ready, {
        hips = { 0, -0.05, 0 }, pelvis = { 0, 0, 0 }, chest = { 5, 0, 0 }, head = { -4, 0, 0 },
        grip = { 0.03, 0.84, 0.38 }, staff = { 40, 0, 0, 0 }, shut = 88, hand = { -0.1, 0.92, 0.3 },
    })
    local raised = with(clapped, {
        hips = { 0, 0, -0.07 }, pelvis = { -5, 0, 0 }, chest = { -12, 0, 0 }, head = { 12, 0, 0 },
        grip = { 0, 1.33, 0.08 }, hold = -0.03, staff = { -28, 0, 0, 180 }, both = 1,
    })
    local falling = with(raised, {
        hips = { 0, -0.02, 0.02 }, pelvis = { 2, 0, 0 }, chest = { 2, 0, 0 }, head = { 0, 0, 0 },
        grip = { 0, 1.2, 0.34 }, staff = { 14, 0, 0, 180 }, left = { 0.11, 0.04, 0.3, 0, 8 },
    })
    local landed = with(raised, {
        hips = { 0, -0.07, 0.1 }, pelvis = { 8, 0, 0 }, chest = { 14, 0, 0 }, head = { -16, 0, 0 },
        left = { 0.11, 0, 0.38, 0, 6 }, grip = { 0, 0.9, 0.58 }, staff = { 58, 0, 0, 180 },
    })
    local through = with(landed, {
        hips = { 0, -0.13, 0.12 }, chest = { 26, 0, 0 }, grip = { 0, 0.68, 0.6 }, staff = { 88, 0, 0, 180 },
    })
    return actor:clip {
        { 0, ready }, { 0.1, with(ready, { shut = 2 }) }, { 0.22, clapped, blow = true }, { 0.56, raised },
        { 0.7, falling }, { 0.78, landed, blow = true }, { 0.92, through },
        { 1.24, with(clapped, { staff = { 44, 8, 0, 30 } }) }, { 1.5, ready },
        blow = "crush",
        events = { { 0.62, "swing", edge }, { 0.775, "step", figure:sole("foot.L") }, { 0.78, "hit", edge } },
    }
end

local hiding = with(ready, {
    hips = { 0, -0.1, -0.07 }, pelvis = { 0, 0, 0 }, chest = { 6, 0, 0 }, head = { 14, 0, 0 },
    grip = { 0.03, 0.98, 0.36 }, staff = { -4, 0, 0, 0 }, shut = 8,
    hand = { -0.18, 0.9, 0.26 }, fingers = { 0.3, 1, 0.3 },
})
local orating = with(ready, {
    hips = { 0, 0, -0.02 }, pelvis = { -3, 6, 0 }, chest = { -9, 4, -4 }, head = { -16, -16, 0 },
    hand = { -0.4, 1.28, 0.2 }, fingers = { -0.4, 1, 0.3 }, open = 1, leaf = 1, shut = 4,
    grip = { 0.26, 0.86, 0.27 },
})
local closed = with(ready, {
    hips = { 0, -0.05, 0 }, chest = { 6, 6, 0 }, head = { 14, 4, 0 }, leaf = 2, shut = 88,
    grip = { 0.1, 0.8, 0.38 }, hand = { -0.04, 0.92, 0.34 },
    fingers = { 0.1, 0.6, 1 }, thumb = { 0, 1, -0.5 },
})
local stirring = with(ready, {
    ground = base.height / 2, hips = { -0.02, -0.05, -0.02 }, head = { -10, -6, 0 }, leaf = 1,
    grip = { 0.2, 0.84, 0.32 }, staff = { 48, 28, 0, 0 },
})

-- The book flies up, its pages riffle, and he totters back having lost his place.
local function react()
    local jolted = with(ready, {
        hips = { 0, -0.04, -0.09 }, pelvis = { -4, -6, 0 }, chest = { -10, 0, 0 }, head = { 20, 4, 0 },
        grip = { 0.26, 0.96, 0.24 }, staff = { 24, 24, 0, 0 }, shut = 34, leaf = 0.6,
        hand = { -0.32, 1.02, 0.18 }, open = 1, gale = 1,
    })
    local flung = with(jolted, {
        hips = { -0.02, -0.06, -0.17 }, pelvis = { -7, -12, 0 }, chest = { -15, 2, 6 }, head = { -16, 0, -8 },
        right = { -0.18, 0, -0.15, 0, -40 }, grip = { 0.48, 1.14, -0.02 }, staff = { -4, 60, -14, 0 },
        shut = 2, leaf = 2.6, hand = { -0.5, 1.12, -0.12 }, fingers = { -0.5, 1, 0 },
    })
    local gaping = with(flung, {
        hips = { -0.02, -0.11, -0.15 }, pelvis = { -3, -8, 0 }, chest = { -7, 4, 3 }, head = { 4, 4, 10 },
        grip = { 0.5, 0.82, 0.06 }, staff = { 50, 70, -10, 0 }, shut = 22, leaf = 4,
        hand = { -0.46, 0.88, 0.04 }, fingers = { -0.6, 0.6, 0.5 }, gale = 0,
    })
    return actor:clip {
        { 0, ready }, { 0.08, jolted }, { 0.28, flung }, { 0.52, gaping },
        events = { { 0.28, "step", figure:sole("foot.R") } },
    }
end

return {
    bones = actor.bones,
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.04, 0.08 }) },
    clips = {
        rest = actor:still(rest),
        ready = actor:still(ready),
        wake = actor:clip {
            { 0, rest }, { 0.27, stirring }, { 0.55, with(ready, { leaf = 2 }) },
            events = { { 0, "grind", figure:sole("foot.L") } },
        },
        walk = walk,
        strike = spell(),
        strike2 = lastWord(),
        guard = actor:clip {
            { 0, ready }, { 0.24, with(hiding, { hips = { 0, -0.13, -0.09 } }) }, { 0.4, hiding },
        },
        react = react(),
        victory = actor:clip {
            { 0, ready }, { 0.34, orating }, { 0.52, with(orating, { head = { -12, 10, 0 } }) },
            { 0.68, closed, blow = true },
            { 0.9, with(closed, { head = { -14, 0, 0 }, chest = { -5, 0, 0 } }) },
            { 1.25, with(ready, { leaf = 2 }) },
            events = { { 0.68, "step", page } },
        },
    },
}
