-- What makes a king of a humanoid of size 1.

local S = require "parts.shapes"

local regalia = {}

local crossOutline = S.symmetric {
    { 0, -0.04 }, { 0.009, -0.04 }, { 0.009, -0.009 }, { 0.026, -0.012 }, { 0.038, 0 }, { 0.026, 0.012 },
    { 0.009, 0.009 }, { 0.012, 0.024 }, { 0, 0.036 },
}

local crownOutline = S.symmetric {
    { 0, -0.055 }, { 0.066, -0.055 }, { 0.1, 0.05 }, { 0.04, -0.005 }, { 0, 0.075 },
}

local function face()
    local skull = S.ball(0.064, 0.08, 0.074):at(0, 0.078, 0.004)
    local cheek = S.ball(0.022, 0.015, 0.022):at(0.036, 0.06, 0.052)
    local socket = S.ball(0.021, 0.0115, 0.02):turn(0, 0, 8):at(0.028, 0.083, 0.076)
    local eye = S.ball(0.014, 0.0065, 0.01):at(0.027, 0.081, 0.055)
    local brow = S.tube({
        { 0.01, 0.092, 0.075, 0.008 }, { 0.032, 0.101, 0.068, 0.0095 }, { 0.056, 0.097, 0.046, 0.005 },
    }, 2)
    local nose = S.limb({ 0, 0.09, 0.071 }, { 0, 0.057, 0.089 }, 0.0065, 0.0095)
        :add(S.ball(0.009, 0.007, 0.009):at(0.011, 0.053, 0.078), 0.004)
    return skull:add(cheek, 0.012):carve(socket, 0.006):add(S.union { brow, nose }, 0.006):add(eye):mirror()
end

---For `head`: a stern face, with long hair and a great beard.
function regalia.beardedHead()
    local beard = S.loft {
        { -0.125, 0.008, 0.008, z = 0.112 },
        { -0.085, 0.034, 0.022, z = 0.104 },
        { -0.03, 0.058, 0.04, z = 0.075 },
        { 0.02, 0.066, 0.052, z = 0.036 },
        { 0.06, 0.064, 0.04, z = 0.016 },
    }
    local locks = beard:at(0, 0, -0.04)
        :hair { count = 26, depth = 0.004, size = 0.04, wander = 0.7 }:at(0, 0, 0.04)
    local moustache = S.tube({
        { 0.004, 0.043, 0.084, 0.008 }, { 0.024, 0.035, 0.084, 0.0115 }, { 0.042, 0.008, 0.088, 0.01 },
        { 0.047, -0.03, 0.1, 0.003 },
    }, 3):mirror()
    local mane = S.loft {
        { -0.02, 0.06, 0.05, z = -0.03 },
        { 0.005, 0.088, 0.074, z = -0.022 },
        { 0.06, 0.08, 0.074, z = -0.012 },
        { 0.125, 0.07, 0.074 },
    }
    local hair = mane:hair { count = 24, depth = 0.005, size = 0.04 }
        :cut({ 0, 0.1, 0.032 }, { 0, -0.2, 1 }, 0.012)
    local mouth = S.ball(0.016, 0.004, 0.02):at(0, 0.025, 0.09)
    return S.union { face():add(locks, 0.005):carve(mouth, 0.004), moustache, hair }
end

---A closed crown under an orb, with its origin in the middle of its lower rim.
function regalia.crown()
    local circlet = S.lathe {
        { 0, 0 }, { 0.083, 0 }, { 0.088, 0.005 }, { 0.083, 0.011 }, { 0.086, 0.03 }, { 0.092, 0.036 },
        { 0.086, 0.041 }, { 0, 0.041 },
    }
    local leaf = S.symmetric {
        { 0, 0 }, { 0.03, 0 }, { 0.01, 0.016 }, { 0.026, 0.032 }, { 0.012, 0.04 }, { 0, 0.06 },
    }
    local leaves = S.extrude(leaf, 0.015, 0.004):scale(1.1, 1.25, 1):turn(27):at(0, 0.034, 0.081):ring(8)
    local cap = S.ball(0.078, 0.062, 0.078):at(0, 0.056, 0)
    local arches = S.box(0.026, 0.2, 0.1):at(0, 0.1, 0.05):ring(4):metal()
    return S.union {
        S.union { circlet, leaves, S.ball(0.017):at(0, 0.131, 0) }:metal(),
        S.ball(0.011, 0.009, 0.008):at(0, 0.021, 0.086):ring(8),
        cap:emboss(arches, 0.007),
    }:scale(0.95, 1, 1.02)
end

---The cross that stands on the crown, with the same origin.
function regalia.cross()
    return S.extrude(crossOutline, 0.018):scale(1.25):at(0, 0.176, 0):metal()
end

---For `chest`: a fur collar and an ermine tippet, closed by a chain.
function regalia.furCollar()
    local roll = S.tube({
        { 0, 0.25, -0.095, 0.05 }, { 0.085, 0.258, -0.062, 0.05 }, { 0.125, 0.252, 0.015, 0.044 },
        { 0.118, 0.21, 0.09, 0.034 }, { 0.105, 0.17, 0.115, 0.022 },
    }, 3):mirror()
    local tippet = S.loft {
        { 0.07, 0.2, 0.15, z = -0.028, square = 0.4 },
        { 0.17, 0.2, 0.14, z = -0.022, square = 0.4 },
        { 0.25, 0.15, 0.11, z = -0.02 },
    }
    local scallops = S.ball(0.016, 0.03, 0.2):at(0, 0.06, 0.2):ring(14)
    local tail = S.extrude(S.symmetric { { 0, -0.024 }, { 0.011, -0.012 }, { 0, 0.02 } }, 0.2):at(0, 0, 0.2)
    local tails = tail:at(0, 0.125, 0):ring(14):turn(0, 360 / 28, 0):add(tail:at(0, 0.185, 0):ring(14))
    local ermine = tippet:emboss(tails:metal(), 0.006):carve(scallops, 0.02)
        :cut({ 0, 0, -0.05 }, { 0, 0, 1 }, 0.02)
    local fur = roll:rough { size = { 0.016, 0.03, 0.016 }, depth = 0.008 }:add(ermine)
    local clasp = S.lathe {
        { 0, 0 }, { 0.028, 0 }, { 0.028, 0.016 }, { 0.019, 0.014 }, { 0.012, 0.026 }, { 0, 0.03 },
    }
    local chain = S.tube({
        { 0.1, 0.15, 0.125, 0.008 }, { 0.06, 0.105, 0.14, 0.008 }, { 0, 0.09, 0.162, 0.008 },
    }, 2)
    return fur:add(clasp:turn(80, 20, 0):at(0.104, 0.165, 0.12):add(chain):mirror():metal())
end

---For `hips`: a pleated skirt to below the knee, slit in front.
function regalia.surcoat()
    local skirt = S.loft {
        { -0.36, 0.205, 0.155, square = 0.3 },
        { -0.15, 0.18, 0.135, square = 0.3 },
        { 0, 0.135, 0.105, square = 0.3 },
    }
    local cloth = skirt:folds { count = 18, depth = 0.013, from = 0.02, to = -0.25, seed = 2 }
    local slit = S.extrude({ { 0, -0.1 }, { 0.035, -0.4 }, { -0.035, -0.4 } }, 0.2):at(0, 0, 0.15)
    local trim = S.band(-0.4, -0.31):metal()
    return cloth:emboss(trim, 0.005):carve(skirt:grow(-0.028):at(0, -0.03, 0)):carve(slit)
        :clip(S.band(-0.34, 0))
end

---A cloak from the shoulders to the floor, with a gilt border and a crown on the back. Its origin is on
---the floor.
function regalia.cloak()
    local bell = S.loft {
        { -0.05, 0.285, 0.27, square = 0.05 },
        { 0.35, 0.26, 0.225, square = 0.25 },
        { 0.7, 0.215, 0.16, square = 0.45 },
        { 0.86, 0.17, 0.125, square = 0.45 },
    }
    local cloth = bell:folds { count = 19, depth = 0.021, from = 0.62, to = 0.15, seed = 1 }
    local border = S.union { S.band(-0.1, 0.075), S.half({ 0, 0.8, -0.085 }, { 0, -0.12, -1 }) }
    local device = S.extrude(crownOutline, 0.5):at(0, 0.6, -0.3)
    return cloth:emboss(border:add(device):metal(), 0.006)
        :carve(cloth:grow(-0.02))
        :clip(S.band(0.022, 0.85)):cut({ 0, 0.8, -0.05 }, { 0, 0.12, 1 })
end

return regalia
