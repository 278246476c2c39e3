-- Weapons stand along Y with their edges along X. The origin is the middle of the leading hand.

local S = require "parts.shapes"

local weapons = {}

---@class Sword
---@field length number from the origin to the point
---@field width number of the blade
---@field guard number the width of the cross
---@field grip? number from the origin to the pommel (default 0.06)

---@param sword Sword
function weapons.sword(sword)
    local half, length, grip, arm = sword.width / 2, sword.length, sword.grip or 0.06, sword.guard / 2
    local outline = S.symmetric {
        { 0, 0.05 }, { half, 0.05 }, { half * 0.88, 0.12 }, { half * 0.92, length - half * 3 }, { 0, length },
    }
    local thickness = 0.014 + half * 0.25
    local fuller = S.limb({ 0, 0.09, 0 }, { 0, length * 0.66, 0 }, half * 0.3, half * 0.2):scale(1, 1, 4)
    local blade = S.extrude(outline, thickness, half * 0.6, 0.007):emboss(fuller, -0.004)
    local cross = S.symmetric {
        { 0, 0.046 }, { arm * 0.55, 0.05 }, { arm * 0.95, 0.052 }, { arm, 0.09 }, { arm * 0.6, 0.072 },
        { half * 0.5, 0.072 }, { 0, 0.095 },
    }
    local wheel = S.lathe {
        { 0, -0.017 }, { 0.012, -0.017 }, { 0.026, -0.008 }, { 0.026, 0.008 }, { 0.012, 0.017 }, { 0, 0.017 },
    }
    return S.union {
        S.union { blade, S.extrude(cross, 0.032, 0.007), wheel:turn(90):at(0, -grip - 0.012, 0) }:metal(),
        S.cylinder(0.015, -grip, 0.05),
    }
end

return weapons
