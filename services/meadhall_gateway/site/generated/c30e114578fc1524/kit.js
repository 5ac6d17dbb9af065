import{E as e,F as f,G as g,H as h,I as i,J as j,K as k,L as l,b as a,h as b,t as c,u as d}from"./chunk-D3LNLFLP.js";export{b as capitalised,j as counted,c as drawingTexts,a as h,k as listed,l as ordinal,e as seatClass,g as seatMark,h as seatName,
f as seatShape,i as spriteSheet,d as titled};
