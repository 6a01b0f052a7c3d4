/** Points for each of `leaveTerms`. Written by scripts/fit-leaves.ts. */
export const nl = `
?=26.7 ??=7 AA=-3.7 AAA=-4.5 B=-2.7 BB=-6.6 C=-4.8 CC=-6.5 D=-1 DD=-7.5 DDD=-8.7 E=1 EE=-0.7 EEE=-4.3 F=-4.7 FF=-5.3
G=0.5 GG=-7 GGG=-1.3 H=-2.2 HH=-6.2 I=-0.1 II=-6.6 III=-4 J=-5.4 JJ=-8.8 K=-0.4 KK=-4.8 KKK=2.1 L=4.2 LL=-6.6 LLL=-0.8
M=-2.8 MM=-7 MMM=-2.6 N=-2.2 NN=-7.7 NNN=-10.4 O=-1 OO=-4 OOO=-5.6 P=-2.2 PP=-4.5 Q=-22.2 R=3.4 RR=-6.6 RRR=-10.2
S=0.8 SS=-4 SSS=-3.1 T=4.2 TT=-1.9 TTT=-4.2 U=2.1 UU=-2 UUU=-1.1 V=-4.3 VV=-7.7 W=-2 WW=-8.9 X=-6.9 Y=-3.6 Z=-6.4
ZZ=-9.7 ?A=1.5 ?B=0.3 AB=-0.8 ?C=-1.1 AC=1.7 BC=-1.1 AD=-0.2 BD=1.6 CD=-2.1 ?E=2.1 AE=-0.1 BE=-0.2 CE=-1.8 DE=0.6
?F=-0.7 AF=1.8 BF=-1.1 CF=0.4 DF=-1.5 EF=-0.6 ?G=0.2 AG=-0.2 BG=-1.4 CG=-1.8 DG=-0.6 EG=0.8 FG=-1.3 ?H=0.1 AH=-2.3
BH=-0.4 CH=9.4 DH=-2.5 EH=-0.5 FH=0.4 GH=-1.3 ?I=1.6 AI=-0.6 BI=-3.5 DI=-1.1 EI=1 FI=-0.8 GI=0.5 HI=0.1 ?J=-0.4
AJ=-1.2 BJ=2 CJ=-0.6 DJ=0.4 EJ=-1.2 FJ=-1.2 GJ=-0.7 HJ=-1.7 IJ=4.1 ?K=1.1 AK=0.6 BK=-0.7 CK=-1.2 DK=-1.5 EK=0.1
FK=-1.4 GK=-1.2 HK=-1 IK=-1.7 JK=2 ?L=0.4 AL=1.1 BL=1.2 CL=-1.1 DL=0.7 EL=0.7 FL=0.7 GL=0.2 HL=-1.4 IL=-0.2 JL=-3.2
KL=0.5 ?M=1.4 AM=2.4 BM=-1 CM=-1.2 DM=-0.3 EM=0.1 FM=-1.5 GM=-1.6 HM=1.3 IM=-1 JM=-1 KM=-1.8 LM=-1.5 ?N=-0.3 AN=0.4
BN=0.4 CN=-1.3 DN=1.2 EN=1 FN=-1.7 GN=0.2 HN=-0.3 IN=0.8 JN=-0.6 KN=0.2 LN=-2.5 MN=-2.3 ?O=0.3 AO=-2.4 BO=0.6 CO=-0.1
DO=1 EO=1.4 FO=-0.3 GO=-1.2 HO=-1.1 IO=-1.2 JO=-0.8 KO=0.1 LO=-0.4 MO=1.9 NO=0.4 ?P=-1.6 AP=0.2 BP=-3.5 CP=-0.6
DP=-2.6 EP=-0.2 FP=-1.3 GP=-0.8 HP=0.4 IP=0.8 JP=0.2 KP=-2.6 LP=0.3 MP=-2.8 NP=-1.5 OP=2.5 ?Q=-8.1 AQ=0.6 BQ=-0.7
CQ=2.7 DQ=0.2 EQ=-6.7 FQ=0.4 GQ=-0.7 HQ=0.3 IQ=-4.5 JQ=2.3 KQ=-0.2 LQ=-1.2 MQ=1.3 NQ=-0.9 OQ=-2 PQ=0.9 ?R=0.3 AR=-0.3
BR=-1 CR=-0.7 DR=-0.1 ER=2.1 FR=0.3 GR=-0.1 HR=-0.4 IR=-0.8 JR=-3.4 KR=1.3 LR=-2.7 MR=-0.5 NR=-1.1 OR=0.4 PR=-0.4
QR=-2.7 ?S=1.8 AS=0.1 BS=-0.8 CS=0.6 DS=-2.1 ES=-0.5 FS=0.6 GS=-1.1 HS=0.9 IS=-0.4 JS=0.3 KS=-1.3 LS=-0.2 MS=0.5
NS=-0.5 OS=-0.3 PS=0.6 QS=-1 RS=-2.2 ?T=1.2 AT=0.4 BT=-1.7 CT=0.8 DT=-2.7 ET=-0.4 FT=-1.3 GT=-2.5 HT=-0.3 IT=-0.1
JT=-0.1 KT=-0.6 LT=-0.3 MT=-1.6 NT=-1.1 OT=0.3 PT=0.1 QT=1.5 RT=0.5 ST=2.1 ?U=1.4 AU=-1.2 BU=0.7 CU=0.4 DU=-1.2 EU=1.7
FU=-1.6 GU=-1.5 HU=-0.9 IU=2.2 JU=-0.5 KU=-0.6 LU=-0.3 MU=-1.6 NU=-1.2 OU=-0.7 PU=-0.2 QU=10.4 RU=-1.5 SU=0.3 TU=-1
?V=-2.1 AV=-0.6 BV=-4.8 CV=-1.2 DV=-1.2 EV=0.5 FV=-0.7 GV=0.6 HV=-2.3 IV=0.2 JV=0.7 KV=-2.5 MV=-2.1 NV=-0.3 OV=0.2
PV=-2.8 QV=2.2 RV=2.5 SV=-0.3 TV=-0.3 UV=-2.3 AW=-0.7 BW=-1.5 CW=-1 DW=-1 EW=-0.4 FW=-1.8 GW=0.6 HW=-2.5 IW=-0.7
JW=-1.3 KW=0.6 LW=-0.8 MW=-0.4 NW=0.5 OW=-1.1 PW=-0.8 QW=0.9 RW=-1.4 SW=0.2 TW=-0.7 UW=0.2 VW=-2.7 ?X=-3.4 AX=-0.1
BX=-0.5 CX=1.5 DX=-1.8 EX=-0.5 FX=3.1 GX=-3 HX=-2 IX=-0.4 JX=0.8 KX=-3 LX=-1.9 MX=1.7 NX=-0.7 PX=-1.9 QX=5.6 RX=-1.8
SX=-1.1 TX=-2.7 UX=0.5 VX=-0.7 WX=-0.7 ?Y=-3.6 AY=-0.9 BY=-0.9 CY=2.7 DY=-0.4 EY=-3.6 FY=0.3 GY=-0.4 HY=2.4 IY=-2.4
JY=0.2 KY=0.5 LY=-0.1 MY=1.5 NY=0.6 OY=-0.6 PY=5.2 QY=3.6 RY=-1.9 SY=0.3 TY=0.3 UY=-0.5 VY=-1.3 WY=-1.8 XY=4.6 ?Z=-0.2
BZ=-1.4 CZ=-1.9 DZ=-1.4 EZ=0.4 FZ=0.3 GZ=0.4 HZ=-0.6 IZ=-0.8 JZ=1.2 KZ=-0.5 LZ=-1.3 MZ=1.2 NZ=1.2 OZ=0.1 PZ=-1.6
QZ=2.3 RZ=-2.4 SZ=-2.1 TZ=-0.5 UZ=-0.2 VZ=-0.1 WZ=4.2 XZ=0.5 0v1c=-0.8 0v2c=-2.8 0v3c=-5.6 0v4c=-8.7 0v5c=-12.1
0v6c=-17.7 1v0c=2.9 1v1c=2.2 1v2c=0.8 1v3c=-0.8 1v4c=-3.2 1v5c=-5.8 2v0c=3 2v1c=3.6 2v2c=3.9 2v3c=3.7 2v4c=1 3v0c=0.4
3v1c=2.4 3v2c=3.9 3v3c=5.3 4v0c=-4.2 4v1c=-2 5v0c=-6.2 5v1c=-3.2 6v0c=-4.3
`;
