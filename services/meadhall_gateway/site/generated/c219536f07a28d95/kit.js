import{Na as e,Oa as f,Pa as g,Qa as h,Ra as i,Sa as j,Ta as k,Ua as l,b as a,h as b,ha as d,t as c}from"./chunk-OYGGZKUB.js";export{b as capitalised,j as counted,c as drawingTexts,a as h,k as listed,l as ordinal,e as seatClass,g as seatMark,h as seatName,
f as seatShape,i as spriteSheet,d as titled};
