-- A smith's body and gear. What he wears is for a humanoid of size 1; his maul and anvil are in world units.

local S = require "parts.shapes"
local armour = require "parts.armour"
local faces = require "parts.faces"
local humanoid = require "parts.humanoid"

local smithy = {}

local front, back = S.half({ 0, 0, 0 }, { 0, 0, -1 }), S.half({ 0, 0, 0 }, { 0, 0, 1 })

local function beard()
    local mass = S.loft {
        { -0.075, 0.03, 0.02, z = 0.112 }, { -0.04, 0.066, 0.04, z = 0.088 },
        { 0.005, 0.076, 0.056, z = 0.04 }, { 0.05, 0.068, 0.04, z = 0.012 },
    }
    local locks = {}
    for i, x in ipairs { 0.01, 0.032, 0.053, 0.069 } do
        local z = 0.086 - x * x * 13
        locks[i] = S.tube({
            { x, 0.01 + x * x * 9, z, 0.01 }, { x * 1.2, -0.028, z + 0.03, 0.016 },
            { 0.024 + x * 0.3, -0.078, 0.128 - x * 0.25, 0.011 },
        }, 3)
    end
    local fork = S.tube({
        { 0.036, -0.08, 0.12, 0.017 }, { 0.038, -0.115, 0.13, 0.019 }, { 0.034, -0.16, 0.134, 0.003 },
    }, 3)
    local clasp = S.cylinder(0.023, -0.009, 0.009):turn(-14):at(0.036, -0.09, 0.122):metal()
    local moustache = S.tube({
        { 0.005, 0.039, 0.088, 0.009 }, { 0.028, 0.031, 0.093, 0.0135 }, { 0.056, 0.012, 0.093, 0.011 },
        { 0.08, 0.018, 0.082, 0.003 },
    }, 3)
    return S.union { mass:add(S.union(locks), 0.003), fork, clasp, moustache }
        :carve(S.ball(0.015, 0.005, 0.02):at(0, 0.019, 0.098)):mirror()
end

---Bald, with a rag knotted round his brow.
function smithy.head()
    local ear = S.ball(0.008, 0.019, 0.013):turn(0, -25):at(0.069, 0.074, -0.002)
    local rag = S.loft { { 0.108, 0.071, 0.08, square = 0.15 }, { 0.134, 0.065, 0.073, square = 0.1 } }
    local tie = S.tube({
        { 0, 0.118, -0.082, 0.015 }, { 0.02, 0.1, -0.1, 0.008 }, { 0.034, 0.06, -0.108, 0.012 },
    }, 2)
    return S.union {
        faces.man { flesh = 0.9, nose = 1.4, brow = 0.012 }, beard(), rag:add(tie):metal():mirror(),
        ear:mirror(),
    }:scale(1.16):at(0, -0.02, 0.04)
end

---For `chest`: bare, under the bib of an apron whose straps cross behind.
function smithy.torso()
    local trunk = S.loft {
        { -0.1, 0.14, 0.125, z = 0.015 }, { -0.01, 0.165, 0.15, z = 0.025, square = 0.15 },
        { 0.1, 0.18, 0.14, z = 0.01, square = 0.25 }, { 0.19, 0.18, 0.115, square = 0.3 },
        { 0.245, 0.115, 0.085 }, { 0.29, 0.05, 0.05 },
    }
    local muscles = S.union {
        S.ball(0.085, 0.062, 0.05):turn(0, 12, 10):at(0.082, 0.16, 0.095),
        S.ball(0.075, 0.075, 0.045):turn(10, -12, 0):at(0.09, 0.16, -0.095),
        S.limb({ 0.035, 0.265, -0.025 }, { 0.16, 0.215, -0.012 }, 0.046, 0.036),
        S.limb({ 0.14, 0.11, -0.06 }, { 0.095, -0.01, -0.06 }, 0.056, 0.04),
        S.limb({ 0.036, 0.1, -0.1 }, { 0.03, -0.05, -0.088 }, 0.034),
    }
    local body = trunk:add(muscles, 0.016):mirror()
    local bib = S.extrude(S.symmetric {
        { 0, -0.1 }, { 0.17, -0.1 }, { 0.125, 0.05 }, { 0.11, 0.17 }, { 0, 0.17 },
    }, 1):clip(front)
    local straps = S.union {
        S.box(0.036, 0.2, 1):at(0.092, 0.25, 0):clip(front),
        S.box(0.038, 0.5, 1):turn(0, 0, -32):at(0, 0.11, 0):clip(back),
        S.box(0.038, 0.5, 1):turn(0, 0, 32):at(0, 0.11, 0):clip(back),
    }:mirror()
    local ring = S.torus(0.028, 0.01):turn(90):at(0, 0.11, -0.142)
    local studs = S.ball(0.014):at(0.092, 0.15, 0.154):mirror()
    return S.union { body:emboss(straps:metal(), 0.008):emboss(bib, 0.013), ring:add(studs):metal() }
end

local function horseshoe()
    return S.lathe { { 0.026, -0.008 }, { 0.046, -0.008 }, { 0.046, 0.008 }, { 0.026, 0.008 } }:turn(90)
        :carve(S.box(0.036, 0.06, 0.1):at(0, -0.04, 0)):scale(1, 1.15, 1):metal()
end

local function tongs()
    return S.tube({
        { 0.006, 0.085, 0, 0.008 }, { 0.024, 0.05, 0, 0.009 }, { 0, 0.01, 0, 0.011 },
        { 0.016, -0.05, 0, 0.008 }, { 0.028, -0.17, 0, 0.007 },
    }, 2):mirror():metal()
end

---For `hips`: a broad belt, a kilt, and the skirt of the apron.
function smithy.apron()
    local bell = S.loft {
        { -0.24, 0.205, 0.165, z = 0.015, square = 0.3 }, { -0.08, 0.19, 0.162, z = 0.015, square = 0.25 },
        { 0.06, 0.16, 0.145, z = 0.02, square = 0.2 },
    }
    local kilt = bell:folds { count = 17, depth = 0.012, from = 0.04, to = -0.1 }:clip(S.band(-0.15, 0.05))
    local outline = S.extrude(S.symmetric {
        { 0, -0.235 }, { 0.12, -0.228 }, { 0.165, -0.19 }, { 0.15, 0.05 }, { 0, 0.05 },
    }, 1)
    local leather = bell:grow(0.018):emboss(S.band(-1, 1):carve(outline:grow(-0.016)), 0.005)
        :carve(bell:grow(-0.006):at(0, -0.03, 0)):clip(outline):clip(front)
    local belt = S.loft {
        { 0.015, 0.188, 0.173, z = 0.02, square = 0.2 }, { 0.078, 0.182, 0.172, z = 0.022, square = 0.2 },
    }
    local buckle = S.box(0.095, 0.08, 0.024, 0.006):carve(S.box(0.056, 0.044, 0.03):at(0, 0, 0.018))
        :add(S.box(0.06, 0.012, 0.02)):at(0, 0.046, 0.196):metal()
    local skirt = S.union { kilt, leather, horseshoe():turn(-4):at(0, -0.09, 0.199) }:skin {
        { "hips", { 0, 0.02, 0.12 } }, { "hips", { 0, 0, -0.12 } }, { "hips", { 0.15, 0.04, 0 } },
        { "hips", { -0.15, 0.04, 0 } }, { "hips", { 0, -0.1, 0.2 } },
        { "thigh.L", { 0.13, -0.2, 0.05 } }, { "thigh.R", { -0.13, -0.2, 0.05 } },
    }
    return S.union {
        skirt, belt, buckle, armour.rivets(14, 0.184, 0.046, 0.011):scale(1.04, 1, 0.96):at(0, 0, 0.021),
        tongs():turn(8, -28, 12):at(0.085, 0.03, -0.15),
    }
end

function smithy.arm()
    return S.union({
        S.limb({ 0, -0.01, 0 }, { 0, -0.18, 0 }, 0.056, 0.046),
        S.limb({ -0.01, 0, 0 }, { 0.03, -0.07, 0 }, 0.07, 0.034),
        S.limb({ -0.008, 0, 0.03 }, { 0.022, -0.06, 0.015 }, 0.046, 0.028),
        S.limb({ -0.008, 0, -0.03 }, { 0.022, -0.06, -0.015 }, 0.046, 0.028),
        S.ball(0.046, 0.075, 0.046):at(-0.004, -0.1, 0.026),
        S.ball(0.05, 0.08, 0.044):at(0.002, -0.09, -0.026),
    }, 0.008):emboss(S.band(-0.128, -0.104):metal(), 0.006)
end

function smithy.forearm()
    local flesh = S.ball(0.05):add(S.limb({ 0.004, -0.04, 0.004 }, { 0, -0.15, 0 }, 0.058, 0.036), 0.012)
    local cuff = S.lathe { { 0, -0.16 }, { 0.047, -0.16 }, { 0.062, -0.085 }, { 0, -0.085 } }
    return S.union { flesh, cuff, armour.rivets(7, 0.054, -0.12, 0.0095) }
end

function smithy.fist()
    local grip = humanoid.grip
    return armour.fist():at(-grip[1], -grip[2], 0):scale(1.22):at(grip)
end

function smithy.thigh()
    return S.limb({ 0, -0.02, 0 }, { 0, -0.15, 0 }, 0.078, 0.068):folds { count = 8, depth = 0.007 }
end

function smithy.shin()
    local cuff = S.lathe { { 0, -0.075 }, { 0.07, -0.075 }, { 0.079, -0.025 }, { 0, -0.025 } }
    local leg = S.limb({ 0, -0.06, 0 }, { 0, -0.15, 0 }, 0.06, 0.052):lames { size = 0.035, depth = 0.005 }
    return S.union { S.ball(0.066), cuff, leg }
end

function smithy.boot()
    local upper = S.ball(0.058, 0.06, 0.064):at(0, -0.02, 0)
        :add(S.ball(0.064, 0.046, 0.07):at(0, -0.04, 0.068), 0.02)
    return upper:emboss(S.half({ 0, 0, 0.088 }, { 0, 0, -1 }):metal(), 0.004)
        :emboss(S.band(-0.1, -0.048), 0.007)
        :cut({ 0, -0.065, 0 }, { 0, -1, 0 })
end

---From the butt of the maul to the middle of its head, and from there to a face.
smithy.haft, smithy.face = 0.76, 0.18

---It stands along Y from its butt, and strikes along Z.
function smithy.maul()
    local half = smithy.face
    local block = S.box(0.17, 0.17, half * 2):clip(S.box(0.2, 0.2, 1):turn(0, 0, 45))
    local cap = S.box(0.2, 0.2, 0.066, 0.008):clip(S.box(0.236, 0.236, 1):turn(0, 0, 45))
        :at(0, 0, half - 0.03):metal()
    local boss = S.extrude(S.symmetric { { 0, -0.062 }, { 0.07, 0 }, { 0, 0.062 } }, 0.2, 0.02, 0.17)
        :turn(0, 90):metal()
    local head = S.union { block, cap, cap:turn(0, 180), boss, S.box(0.06, 0.2, 0.08, 0.008):metal() }
    local socket = S.lathe { { 0, -0.2 }, { 0.031, -0.2 }, { 0.034, -0.12 }, { 0.05, -0.08 }, { 0, -0.08 } }
    local pommel = S.lathe { { 0, -0.02 }, { 0.03, -0.02 }, { 0.04, 0 }, { 0.028, 0.022 }, { 0, 0.022 } }
    local haft = S.cylinder(0.025, 0, smithy.haft)
        :lames { size = 0.04, depth = 0.005, from = 0.45, to = 0.42 }
    return S.union { head:add(socket:metal()):at(0, smithy.haft, 0), haft, pommel:metal() }
end

---It stands on the origin, with its horn towards +X.
function smithy.anvil()
    local side = S.extrude({
        { -0.13, 0 }, { -0.06, 0 }, { -0.04, 0.022 }, { 0.04, 0.022 }, { 0.06, 0 }, { 0.13, 0 },
        { 0.125, 0.035 }, { 0.06, 0.07 }, { 0.05, 0.11 }, { 0.1, 0.15 }, { 0.1, 0.215 }, { -0.2, 0.215 },
        { -0.2, 0.185 }, { -0.1, 0.155 }, { -0.055, 0.11 }, { -0.065, 0.07 }, { -0.125, 0.035 },
    }, 0.115, 0.006, 0.1)
    local horn = S.limb({ 0.09, 0.165, 0 }, { 0.255, 0.196, 0 }, 0.043, 0.007)
    local stump = S.loft { { 0, 0.16, 0.098 }, { 0.04, 0.148, 0.088 }, { 0.11, 0.145, 0.086 } }
    return side:add(horn, 0.008):metal():at(0, 0.11, 0):add(stump:hair { count = 16, depth = 0.005 })
end

return smithy
