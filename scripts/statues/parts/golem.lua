-- The head and left limbs of a giant built of dressed stone. Each has its origin at its bone.

local S = require "parts.shapes"

local golem = {}

local function block(x, y, z)
    return S.box(x, y, z, 0.011)
end

local function boulder(radius, seed)
    local cube = S.box(radius * 1.85, radius * 1.85, radius * 1.85)
    return cube:clip(cube:turn(20 * seed, 35, 30)):clip(cube:turn(50, 10 * seed, 45))
        :clip(cube:turn(-25, 70, 15 * seed))
end

local function hoop(radius, bottom, top, rivets)
    local heads = S.ball(0.012):at(0, (bottom + top) / 2, radius):ring(rivets)
    return S.cylinder(radius, bottom, top):add(heads):metal()
end

---A turret with a scowl: slits for eyes, a portcullis for teeth, and battlements for a crown.
function golem.head()
    local skull = S.lathe { { 0, -0.06 }, { 0.108, -0.06 }, { 0.118, 0.17 }, { 0, 0.17 } }
    local crown = S.lathe {
        { 0, 0.16 }, { 0.12, 0.16 }, { 0.136, 0.178 }, { 0.136, 0.245 }, { 0.098, 0.245 }, { 0.098, 0.2 },
        { 0, 0.2 },
    }
    local brow = block(0.125, 0.042, 0.075):turn(10, 22, 15):at(0.056, 0.138, 0.1)
    local cheek = block(0.055, 0.06, 0.07):turn(0, 35, -8):at(0.078, 0.052, 0.078)
    local socket = S.box(0.066, 0.034, 0.1):turn(0, 15, 13):at(0.055, 0.102, 0.115)
    local eye = S.ball(0.018, 0.012, 0.014):at(0.05, 0.1, 0.082):metal()
    local jaw = S.loft {
        { -0.055, 0.085, 0.085, z = 0.05, square = 0.9 }, { 0.008, 0.112, 0.105, z = 0.045, square = 0.9 },
    }
    local teeth = S.box(0.016, 0.04, 0.018):at(-0.045, 0.02, 0.128):row(4, { 0.03, 0, 0 }):metal()
    return S.union {
        skull:masonry { count = 7, size = 0.058, depth = 0.008, gap = 0.009 }
            :carve(socket:mirror():add(S.box(0.12, 0.04, 0.1):at(0, 0.022, 0.125))),
        crown:carve(S.box(0.042, 0.1, 0.1):at(0, 0.258, 0.12):ring(6):turn(0, 30, 0)),
        S.union { brow, cheek, eye }:mirror(),
        block(0.04, 0.085, 0.05):turn(-16):at(0, 0.09, 0.118),
        jaw, teeth, hoop(0.139, 0.176, 0.198, 6),
    }
end

---Rubble, for the waist.
function golem.core()
    return S.union { boulder(0.085, 1):at(0, 0.02, 0.135):ring(7), S.cylinder(0.16, -0.1, 0.12) }
end

function golem.arm()
    local shaft = S.lathe { { 0, -0.23 }, { 0.082, -0.23 }, { 0.108, -0.12 }, { 0.1, -0.04 }, { 0, -0.04 } }
    return boulder(0.115, 2):add(shaft:masonry { count = 5, size = 0.075, depth = 0.012, gap = 0.012 })
end

---A turret upside down, whose battlements make the cuff.
function golem.forearm()
    local shaft = S.lathe { { 0, -0.24 }, { 0.135, -0.24 }, { 0.122, -0.14 }, { 0.095, -0.03 }, { 0, -0.03 } }
    local teeth = block(0.06, 0.07, 0.04):at(0, -0.24, 0.122):ring(8)
    return S.union {
        boulder(0.085, 3), shaft:masonry { count = 7, size = 0.062, depth = 0.011, gap = 0.011 },
        hoop(0.142, -0.222, -0.186, 8), teeth,
    }
end

---A fist of squared stones, with the knuckles down and the thumb towards +Z.
function golem.fist()
    local lozenge = S.extrude({
        { 0, -0.058 }, { 0.075, 0 }, { 0, 0.058 }, { -0.075, 0 },
    }, 0.056, 0.04, 0.012)
    local plate = lozenge:turn(0, 90, 0):at(0.077, -0.058, 0):metal()
    local palm = block(0.13, 0.15, 0.19):at(0.012, -0.065, 0)
    local stones = { S.union { palm, plate, boulder(0.085, 5):at(0, 0.01, 0) } }
    for i, reach in ipairs { 0, 0.012, 0.018, 0.008 } do
        local z = (i - 2.5) * 0.054
        stones[i + 1] = S.union {
            block(0.072, 0.075, 0.052):turn(0, 0, -10):at(0.05, -0.145, 0),
            block(0.105, 0.055, 0.049):turn(0, 0, -6):at(-0.022, -0.168, 0),
            block(0.05, 0.095, 0.047):turn(0, 0, -8):at(-0.078, -0.128, 0),
            S.limb({ 0.065, -0.16, 0 }, { 0.085, -0.19, 0 }, 0.021, 0.009):metal(),
        }:at(0, -reach, z)
    end
    local thumb = block(0.07, 0.1, 0.06):turn(-22, 0, -25):at(-0.03, -0.06, 0.105)
        :add(block(0.052, 0.095, 0.052):turn(30, 0, -25):at(-0.078, -0.118, 0.112))
    return S.union(stones):add(thumb)
end

function golem.thigh()
    local shaft = S.lathe { { 0, -0.25 }, { 0.09, -0.25 }, { 0.12, -0.11 }, { 0.108, 0.02 }, { 0, 0.06 } }
    return shaft:masonry { count = 6, size = 0.08, depth = 0.012, gap = 0.012 }
end

function golem.shin()
    local shaft = S.lathe { { 0, -0.27 }, { 0.125, -0.27 }, { 0.1, -0.03 }, { 0, -0.03 } }
    local keystone = S.extrude(S.symmetric {
        { 0, -0.085 }, { 0.05, -0.06 }, { 0.075, 0.045 }, { 0, 0.075 },
    }, 0.08, 0.02)
    return S.union {
        boulder(0.09, 4), keystone:turn(6):at(0, 0, 0.085),
        shaft:masonry { count = 6, size = 0.075, depth = 0.012, gap = 0.012 },
    }
end

---Its sole is 0.11 below the ankle.
function golem.foot()
    local toe = block(0.076, 0.085, 0.12):cut({ 0, 0.04, 0.015 }, { 0, 1, 0.8 }, 0.008)
    local heel = S.lathe { { 0, -0.11 }, { 0.14, -0.11 }, { 0.118, 0 }, { 0.07, 0.04 }, { 0, 0.04 } }
    return S.union {
        heel:masonry { count = 6, size = 0.055, depth = 0.01, gap = 0.01 },
        block(0.2, 0.11, 0.13):turn(16):at(0, -0.035, 0.075),
        toe:at(-0.08, -0.0675, 0.17):row(3, { 0.08, 0, 0 }),
    }
end

return golem
