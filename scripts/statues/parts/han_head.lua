-- Faces and headgear of the Xiangqi army, for the `head` of a humanoid of size 1.

local S = require "parts.shapes"
local polearms = require "parts.polearms"

local head = {}

---A broad, stern face with a moustache.
---@param droop number how far the moustache hangs
function head.face(droop)
    local skull = S.loft {
        { -0.012, 0.026, 0.026, z = 0.042 },
        { 0.012, 0.055, 0.058, z = 0.016, square = 0.2 },
        { 0.07, 0.069, 0.074, z = 0.004, square = 0.3 },
        { 0.125, 0.066, 0.072 },
        { 0.16, 0.035, 0.04 },
    }
    local cheek = S.ball(0.022, 0.014, 0.018):turn(0, 0, 20):at(0.04, 0.055, 0.058)
    local socket = S.ball(0.021, 0.012, 0.015):turn(0, 0, 5):at(0.031, 0.08, 0.078)
    local eye = S.ball(0.014, 0.0075, 0.01):turn(0, 0, 4):at(0.031, 0.079, 0.063)
    local brow = S.tube({
        { 0.011, 0.093, 0.078, 0.0065 }, { 0.038, 0.101, 0.072, 0.008 }, { 0.062, 0.098, 0.05, 0.004 },
    }, 2)
    local nose = S.limb({ 0, 0.085, 0.074 }, { 0, 0.055, 0.088 }, 0.006, 0.0095)
        :add(S.ball(0.009):at(0.011, 0.051, 0.079), 0.005)
    local moustache = S.tube({
        { 0.005, 0.038, 0.081, 0.006 }, { 0.025, 0.032, 0.08, 0.008 },
        { 0.042, 0.026 - droop * 0.4, 0.074 + droop * 0.3, 0.0065 },
        { 0.056, 0.03 - droop, 0.064 + droop * 0.6, 0.0035 },
    }, 2)
    local mouth = S.ball(0.018, 0.0035, 0.012):at(0, 0.021, 0.078)
    local ear = S.ball(0.009, 0.022, 0.013):turn(-10, -20):at(0.07, 0.066, -0.002)
    return skull:add(cheek, 0.012):carve(socket:add(mouth), 0.004):add(brow, 0.003):add(nose, 0.005)
        :add(S.union { eye, moustache, ear, S.cylinder(0.043, -0.05, 0.04) }):mirror()
end

---Locks that fall from the jaw, and stand out over the chest.
---@param length number
---@param width number half of it, at the jaw
function head.beard(length, width)
    local locks = {}
    for i, share in ipairs { 0.18, 0.6, 1 } do
        local x, fall = width * share, length * (1.1 - 0.38 * share)
        local z, radius = 0.066 - x * x * 11, 0.007 + width * 0.2
        locks[i] = S.tube({
            { x, 0.002 + x * x * 12, z, radius * 0.8 },
            { x * 1.1, -fall * 0.3, z + fall * 0.26, radius * 1.1 },
            { x * 0.8, -fall * 0.65, z * 0.6 + 0.03 + fall * 0.42, radius * 0.9 },
            { x * 0.3, -fall, 0.066 + fall * 0.48, 0.004 },
        }, 3)
    end
    return S.union(locks, 0.003):mirror()
end

---Lapped plates that hang round the nape and the cheeks.
function head.neckGuard()
    local curtain = S.loft {
        { -0.02, 0.112, 0.108, z = -0.014 }, { 0.04, 0.088, 0.09, z = -0.008 }, { 0.12, 0.078, 0.084 },
    }
    return curtain:lames { size = 0.035, depth = 0.008 }:cut({ 0, 0.06, 0.022 }, { 0, -0.15, 1 })
end

---A wide cone of woven cane, with a tassel spread over its peak.
function head.conicalHat()
    local cone = S.lathe {
        { 0, 0.03 }, { 0.1, 0.004 }, { 0.19, -0.032 }, { 0.197, -0.022 }, { 0.1, 0.034 }, { 0.04, 0.082 },
        { 0, 0.1 },
    }
    local ribs = S.box(0.009, 0.3, 0.2):at(0, 0, 0.14):ring(12)
    local tassel = S.loft { { 0.056, 0.075, 0.075 }, { 0.09, 0.052, 0.052 }, { 0.118, 0.014, 0.014 } }
    return S.union {
        cone:emboss(ribs, 0.004), S.torus(0.192, 0.009):at(0, -0.027, 0):metal(),
        tassel:hair { count = 11, depth = 0.005, wander = 0.2 }, S.ball(0.017):at(0, 0.126, 0):metal(),
    }:turn(-13):at(0, 0.125, -0.004)
end

---A ribbed bowl with a peaked brow, and a tassel on a spike.
function head.helmet()
    local bowl = S.lathe(S.join(
        { { 0, 0.108 } }, S.curve({ { 0.084, 0.108 }, { 0.08, 0.155 }, { 0.05, 0.197 }, { 0, 0.218 } }, 3)
    ))
    local straps = S.box(0.014, 0.3, 0.12):at(0, 0.15, 0.08):ring(6):add(S.band(0.1, 0.132)):metal()
    local brow = S.extrude(S.symmetric {
        { 0, 0.1 }, { 0.02, 0.114 }, { 0.056, 0.116 }, { 0.05, 0.15 }, { 0.024, 0.148 }, { 0, 0.19 },
    }, 0.03, 0.005):at(0, 0, 0.082)
    local spike = S.lathe {
        { 0, 0.2 }, { 0.024, 0.205 }, { 0.011, 0.23 }, { 0.01, 0.28 }, { 0.018, 0.292 }, { 0, 0.34 },
    }
    return S.union {
        bowl:emboss(straps, 0.005):scale(1, 1, 1.06), brow:add(spike):metal(), head.neckGuard(),
        polearms.tassel(0.07, 0.042):at(0, 0.288, 0),
    }
end

---For a lord's `helmet`: a wing swept up from each temple.
function head.wings()
    local wing = S.extrude({
        { 0, -0.05 }, { 0.04, -0.035 }, { 0.078, 0.005 }, { 0.055, 0.006 }, { 0.098, 0.058 },
        { 0.068, 0.052 },
        { 0.102, 0.128 }, { 0.04, 0.085 }, { 0, 0.03 },
    }, 0.018, 0.008, 0.009)
    return wing:add(S.ball(0.022, 0.022, 0.016):at(0.014, -0.008, 0.004)):turn(0, 28, 0):at(0.07, 0.115, 0.03)
        :mirror():metal()
end

return head
