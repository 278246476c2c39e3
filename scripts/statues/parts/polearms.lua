-- Chinese weapons. They stand along Y from the butt, with the leading edge towards +X.

local S = require "parts.shapes"

local polearms = {}

---A hank of horsehair that hangs from the origin.
function polearms.tassel(length, radius)
    return S.loft {
        { -length, radius * 0.55, radius * 0.55 }, { -length * 0.62, radius, radius },
        { -length * 0.2, radius * 0.75, radius * 0.75 }, { 0, radius * 0.3, radius * 0.3 },
    }:hair { count = 7, depth = radius * 0.13, size = length }
end

local function shaft(length)
    local ferrule = S.lathe { { 0, 0 }, { 0.02, 0.04 }, { 0.022, 0.075 }, { 0, 0.08 } }
    local socket = S.lathe {
        { 0, -0.02 }, { 0.024, -0.02 }, { 0.028, 0 }, { 0.016, 0.012 }, { 0.014, 0.04 }, { 0, 0.04 },
    }
    return S.cylinder(0.0155, 0.05, length):add(ferrule:add(socket:at(0, length, 0)):metal())
end

local function leaf(length, half)
    local outline = S.symmetric {
        { 0, 0 }, { half * 0.35, 0 }, { half, length * 0.26 }, { half * 0.62, length * 0.62 }, { 0, length },
    }
    return S.extrude(outline, 0.026, half * 0.8, 0.008):metal()
end

---A leaf blade over a tassel.
---@param pennant? Shape hangs from the origin, in place of the tassel
function polearms.spear(length, pennant)
    local neck = length - 0.22
    local hanging = pennant or polearms.tassel(0.13, 0.046)
    return S.union { shaft(neck), leaf(0.2, 0.04):at(0, neck + 0.02, 0), hanging:at(0, neck - 0.01, 0) }
end

---A spike between two crescents.
function polearms.halberd(length)
    local neck = length - 0.42
    local crescent = S.extrude(S.join(
        S.curve({ { 0.165, -0.15 }, { 0.088, -0.085 }, { 0.066, 0 }, { 0.088, 0.085 }, { 0.165, 0.15 } }, 3),
        S.curve({ { 0.152, 0.12 }, { 0.128, 0.065 }, { 0.12, 0 }, { 0.128, -0.065 }, { 0.152, -0.12 } }, 2)
    ), 0.022, 0.014, 0.009)
    local struts = S.box(0.09, 0.022, 0.018):at(0.04, -0.045, 0):row(2, { 0, 0.09, 0 })
    local iron = S.union { crescent:add(struts):mirror():at(0, 0.12, 0), S.cylinder(0.016, 0, 0.24) }
    return S.union {
        shaft(neck), iron:metal():at(0, neck, 0), leaf(0.21, 0.036):at(0, neck + 0.21, 0),
        polearms.tassel(0.16, 0.05):at(0, neck - 0.01, 0),
    }
end

---The charioteer's weapon: a blade at right angles to the shaft, `beak` long.
function polearms.daggerAxe(length, beak)
    local neck = length - 0.26
    local blade = S.extrude({
        { -0.075, 0.08 }, { -0.016, 0.088 }, { -0.016, 0 }, { 0.024, 0 }, { 0.032, 0.06 }, { 0.06, 0.084 },
        { beak * 0.7, 0.078 }, { beak, 0.05 }, { beak * 0.78, 0.112 }, { 0.06, 0.13 }, { -0.06, 0.12 },
    }, 0.024, 0.014, 0.01)
    return S.union {
        shaft(neck), blade:metal():at(0, neck, 0), leaf(0.14, 0.028):at(0, neck + 0.12, 0),
        polearms.tassel(0.11, 0.04):at(0, neck - 0.02, 0),
    }
end

---A straight sword. The middle of its grip is 0.09 from the butt.
function polearms.straightSword(length)
    local outline = S.symmetric { { 0, 0.17 }, { 0.031, 0.17 }, { 0.026, length - 0.06 }, { 0, length } }
    local guard = S.symmetric {
        { 0, 0.148 }, { 0.03, 0.15 }, { 0.058, 0.135 }, { 0.066, 0.168 }, { 0.036, 0.19 }, { 0, 0.212 },
    }
    local pommel = S.symmetric { { 0, 0 }, { 0.02, 0.008 }, { 0.034, 0.026 }, { 0.018, 0.042 }, { 0, 0.042 } }
    return S.union {
        S.extrude(outline, 0.022, 0.026, 0.008), S.extrude(guard, 0.04, 0.009),
        S.extrude(pommel, 0.034, 0.008),
    }:metal():add(S.cylinder(0.016, 0.03, 0.16))
end

return polearms
