import{Ma as e,Na as f,Oa as g,Pa as h,Qa as i,Ra as j,Sa as k,Ta as l,b as a,h as b,ha as d,t as c}from"./chunk-QNPVFANI.js";export{b as capitalised,j as counted,c as drawingTexts,a as h,k as listed,l as ordinal,e as seatClass,g as seatMark,h as seatName,
f as seatShape,i as spriteSheet,d as titled};
