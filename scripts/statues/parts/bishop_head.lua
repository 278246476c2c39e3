-- The bishop's head and mitre, for a humanoid of size 1.

local S = require "parts.shapes"

local head = {}

local function face()
    local skull = S.loft {
        { -0.03, 0.05, 0.05 },
        { 0.03, 0.06, 0.068, z = 0.006 },
        { 0.075, 0.066, 0.074, z = 0.004, square = 0.25 },
        { 0.14, 0.064, 0.072 },
    }
    local cheek = S.ball(0.022, 0.014, 0.018):turn(0, 0, 18):at(0.038, 0.056, 0.06)
    local socket = S.ball(0.021, 0.012, 0.019):turn(0, 0, 10):at(0.029, 0.08, 0.079)
    local eye = S.ball(0.0135, 0.0065, 0.01):turn(0, 0, 8):at(0.029, 0.079, 0.06)
    local brow = S.tube({
        { 0.01, 0.088, 0.079, 0.008 }, { 0.036, 0.099, 0.075, 0.0105 }, { 0.064, 0.102, 0.056, 0.005 },
    }, 2)
    local nose = S.limb({ 0, 0.085, 0.075 }, { 0, 0.054, 0.095 }, 0.006, 0.0095)
        :add(S.ball(0.009):at(0.011, 0.05, 0.083), 0.005)
    return skull:add(cheek, 0.012):carve(socket, 0.006):add(eye):add(brow, 0.004):add(nose, 0.005):mirror()
end

local function beard()
    local mass = S.loft {
        { -0.15, 0.01, 0.01, z = 0.15 },
        { -0.11, 0.04, 0.024, z = 0.138 },
        { -0.04, 0.062, 0.046, z = 0.088 },
        { 0.01, 0.066, 0.052, z = 0.04 },
        { 0.045, 0.066, 0.04, z = 0.022 },
    }
    local function lock(x, length, sway)
        local z = 0.088 - x * x * 11
        return S.tube({
            { x, 0.018 + x * x * 8, z - 0.008, 0.01 }, { x * 1.15 + sway, -0.03, z + 0.036, 0.0155 },
            { x * 0.85 - sway, -length * 0.62, z * 0.6 + 0.102, 0.014 },
            { x * 0.45, -length, 0.168 - x * 0.3, 0.004 },
        }, 3)
    end
    local moustache = S.tube({
        { 0.005, 0.04, 0.09, 0.008 }, { 0.026, 0.03, 0.097, 0.0115 }, { 0.042, -0.002, 0.112, 0.01 },
        { 0.056, -0.045, 0.13, 0.004 },
    }, 3)
    local locks = S.union { lock(0.011, 0.168, 0.003), lock(0.035, 0.142, -0.002), lock(0.058, 0.1, 0.002) }
    local mouth = S.ball(0.014, 0.005, 0.02):at(0, 0.021, 0.096)
    return mass:add(locks, 0.003):carve(mouth):add(moustache):mirror()
end

function head.face()
    local hair = S.loft {
        { -0.03, 0.06, 0.056, z = -0.006 }, { 0.04, 0.08, 0.076, z = -0.012 }, { 0.12, 0.068, 0.074 },
    }
    return S.union {
        face(), beard(), hair:hair { count = 16, depth = 0.005 }:cut({ 0, 0, 0.022 }, { 0, 0, 1 }, 0.01),
    }
end

---Two horns, front and back, with a deep cleft between.
function head.mitre()
    local gable = S.symmetric(S.join(
        { { 0, -0.01 } }, S.curve({ { 0.074, -0.01 }, { 0.098, 0.085 }, { 0.07, 0.17 }, { 0, 0.25 } }, 4)
    ))
    local body = S.loft {
        { 0, 0.076, 0.082, square = 0.1 },
        { 0.09, 0.112, 0.096 },
        { 0.26, 0.15, 0.108 },
    }
    local cleft = S.extrude(S.symmetric { { 0, 0.068 }, { 0.045, 0.125 }, { 0.105, 0.29 }, { 0, 0.29 } }, 0.4)
        :turn(0, 90, 0)
    local outline = S.extrude(gable, 0.4)
    local bands = S.union {
        S.band(-0.01, 0.034), S.box(0.03, 0.5, 0.4), S.box(0.105, 0.026, 0.4):at(0, 0.122, 0),
        S.band(0, 0.3):carve(outline:grow(-0.011)),
    }
    local horns = body:emboss(bands:metal(), 0.005):clip(outline):carve(cleft)
    local lining = body:grow(-0.005):clip(outline:grow(-0.011)):clip(cleft:grow(0.004))
        :carve(cleft:grow(-0.004))
    local jewel = S.ball(0.017, 0.021, 0.011):at(0, 0.122, 0.105):metal(false)
    local knop = S.ball(0.0115):at(0, 0.252, 0.098):metal()
    local gems = S.ball(0.008, 0.01, 0.007):at(0, 0.017, 0.086):ring(10):scale(0.96, 1, 1.03)
    return S.union { horns, lining, jewel:add(knop):ring(2), gems }:turn(-4):at(0, 0.112, 0.002)
end

---Two ribbons that fall from the back of the mitre, over the collar.
function head.lappets()
    local path = S.curve({
        { 0.078, 0.122 }, { 0.118, 0.082 }, { 0.138, 0.01 }, { 0.15, -0.045 }, { 0.18, -0.105 },
    }, 3)
    local profile = S.join(path)
    for i = #path, 1, -1 do
        profile[#profile + 1] = { path[i][1] + 0.011, path[i][2] + 0.006 }
    end
    local taper = S.extrude({
        { 0.008, 0.14 }, { 0.034, 0.14 }, { 0.082, -0.085 }, { 0.058, -0.11 }, { 0.03, -0.092 },
    }, 1)
    local ribbon = S.extrude(profile, 0.2):turn(0, 90, 0):clip(taper)
        :emboss(S.band(-0.2, -0.062):metal(), 0.003)
    return ribbon:mirror():skin { { "head", { 0, 0.13, -0.07 } }, { "chest", { 0, 0.02, -0.13 } } }
end

return head
