-- The queen's mask, hair and crown, for a humanoid of size 1.

local S = require "parts.shapes"

local head = {}

function head.mask()
    local face = S.loft {
        { -0.004, 0.008, 0.01, z = 0.046 },
        { 0.008, 0.024, 0.032, z = 0.032 },
        { 0.035, 0.044, 0.054, z = 0.012, square = -0.1 },
        { 0.068, 0.056, 0.062, z = 0.005 },
        { 0.1, 0.056, 0.064, z = 0.004, square = 0.15 },
        { 0.14, 0.046, 0.054 },
    }
    local cheek = S.ball(0.018, 0.009, 0.014):turn(0, 25, 28):at(0.035, 0.06, 0.042)
    local socket = S.ball(0.02, 0.01, 0.009):turn(0, 24, 14):at(0.027, 0.082, 0.066)
    local almond = {
        { 0.011, 0.076 }, { 0.022, 0.0845 }, { 0.034, 0.0875 }, { 0.05, 0.089 },
        { 0.037, 0.0775 }, { 0.024, 0.0745 },
    }
    local eye = S.extrude(almond, 0.05):at(0, 0, 0.06)
    local brow = S.tube({
        { 0.007, 0.087, 0.066, 0.003 }, { 0.028, 0.098, 0.061, 0.0038 }, { 0.051, 0.104, 0.038, 0.0025 },
    }, 3)
    local nose = S.limb({ 0, 0.086, 0.063 }, { 0, 0.053, 0.075 }, 0.0035, 0.0052)
        :add(S.ball(0.0048):at(0.006, 0.05, 0.067), 0.004)
    local lips = S.union {
        S.limb({ 0.0035, 0.035, 0.0655 }, { 0.018, 0.0305, 0.0585 }, 0.0036, 0.0022),
        S.limb({ 0.002, 0.028, 0.0645 }, { 0.015, 0.03, 0.06 }, 0.0042, 0.002),
    }
    return face:add(cheek, 0.012):carve(socket, 0.007):add(nose, 0.005):carve(eye)
        :add(lips:metal()):add(brow:metal()):mirror()
end

---Parted over the brow, and gathered in a caul.
function head.hair()
    local locks = {}
    for i = 0, 3 do
        local drop = i * 0.02
        locks[i + 1] = S.tube({
            { 0.006 + i * 0.015, 0.13 - drop * 0.3, 0.056 - i * 0.009, 0.01 },
            { 0.05 + i * 0.003, 0.115 - drop, 0.028 - i * 0.006, 0.0135 },
            { 0.058 - i * 0.002, 0.1 - drop, -0.026, 0.0145 }, { 0.014, 0.085 - drop * 0.6, -0.07, 0.012 },
        }, 3)
    end
    local net = S.box(0.007, 0.1, 0.05):at(0, 0, 0.025):ring(6):metal()
    local caul = S.ball(0.036, 0.034, 0.036):emboss(net, 0.003)
    local knot = caul:turn(80):at(0, 0.07, -0.074)
    return S.union { S.union(locks):mirror(), S.ball(0.054, 0.066, 0.06):at(0, 0.086, -0.012), knot }
end

---For the left side: a plait that falls in front of the shoulder, to a metal point.
function head.plait()
    local path = S.curve({
        { 0.056, 0.06, -0.004 }, { 0.06, -0.01, 0.026 }, { 0.06, -0.07, 0.066 }, { 0.056, -0.125, 0.096 },
    }, 4)
    local strands = {}
    for i, at in ipairs(path) do
        local side = i % 2 * 2 - 1
        strands[i] = S.ball(0.0095, 0.022, 0.012):turn(-25, 0, -30 * side)
            :at(at[1] + 0.006 * side, at[2], at[3])
    end
    local tag = S.limb({ 0.056, -0.142, 0.102 }, { 0.054, -0.19, 0.104 }, 0.012, 0.003)
    return S.union(strands):add(tag:metal())
end

function head.crown()
    local function spike(height, width)
        local outline = S.symmetric {
            { 0, -0.01 }, { width, -0.01 }, { width * 0.5, height * 0.22 },
            { width * 0.95, height * 0.42 }, { 0, height },
        }
        return S.extrude(outline, 0.017, 0.009, 0.006):turn(19):at(0, 0.024, 0.066)
    end
    local band = S.lathe {
        { 0.05, 0 }, { 0.069, -0.002 }, { 0.071, 0.006 }, { 0.067, 0.01 },
        { 0.07, 0.024 }, { 0.076, 0.03 }, { 0.056, 0.032 },
    }
    local peak = S.extrude(S.symmetric { { 0, -0.026 }, { 0.022, 0.004 }, { 0, 0.04 } }, 0.016, 0.007)
        :at(0, 0, 0.07)
    local metal = S.union {
        band, spike(0.175, 0.018):ring(7), spike(0.085, 0.012):ring(7):turn(0, 180 / 7), peak,
    }
    return metal:metal():add(S.ball(0.008, 0.013, 0.007):at(0, 0.006, 0.078)):turn(-7):at(0, 0.128, -0.004)
end

return head
