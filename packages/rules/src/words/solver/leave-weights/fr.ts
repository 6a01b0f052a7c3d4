/** Points for each of `leaveTerms`. Written by scripts/fit-leaves.ts. */
export const fr = `
?=25.8 ??=2.3 A=1.3 AA=-4.6 AAA=-4.3 B=-2.9 BB=-7.7 C=2.6 CC=-8.5 D=-7.4 DD=-9.4 DDD=-2.5 E=1.5 EE=-1.3 EEE=-5.4
F=-4.7 FF=-2.8 G=-7 GG=-8.2 H=-7.9 HH=-8.2 I=-0.3 II=-7.1 III=-6 J=-3.4 K=-4.4 L=-2.2 LL=-12 LLL=-3.3 M=-5.7 MM=-10.7
MMM=-3.5 N=-0.9 NN=-8.3 NNN=-5 O=-3.5 OO=-9.6 OOO=-7.5 P=-4.5 PP=-3.4 Q=-14.7 R=1.7 RR=-8.5 RRR=-11.1 S=4.6 SS=-3.4
SSS=-2.5 T=0.4 TT=-4.5 TTT=-4.3 U=-4.7 UU=-10.7 UUU=-4.9 V=-4.9 VV=-9.6 W=-18 X=4.6 Y=-1.4 Z=6.5 ?A=1.2 ?B=1.6 AB=-0.2
?C=-0.6 AC=0.6 BC=-5.5 ?D=-0.6 AD=1.8 BD=-1 CD=-2.7 ?E=2.1 AE=0.5 BE=-0.8 CE=0.8 DE=0.4 ?F=-3.3 AF=-0.5 BF=-4.3
CF=-2.3 DF=-0.8 EF=-1.7 ?G=-0.1 AG=1.6 BG=-2.1 CG=-3.2 DG=-1.7 EG=0.5 FG=-3.2 ?H=4 AH=0.3 BH=2.2 CH=4.6 DH=2.8 EH=-0.9
FH=-2.1 GH=-1 ?I=0.1 AI=0.5 BI=-2.4 CI=-1.1 DI=-1.4 EI=1.1 GI=-0.8 HI=0.7 ?J=-3.2 BJ=-1.5 CJ=-1.6 DJ=0.1 EJ=0.3 FJ=0.2
GJ=-2.8 HJ=-1.9 IJ=-2.5 ?K=-2.7 BK=-3.5 CK=4.1 DK=-0.3 EK=-1.1 FK=2.5 GK=-3.4 HK=1 IK=0.8 JK=3.2 ?L=-2.1 AL=1.1 BL=0.7
CL=0.5 DL=-1.3 EL=1 FL=0.4 GL=1.2 HL=-1.5 IL=0.1 JL=-2.1 KL=-0.7 ?M=2.4 AM=2.1 BM=-3.9 DM=-1 EM=1.7 FM=-1.1 GM=-0.3
HM=3.4 IM=1.4 JM=-3.5 KM=2.1 LM=-1.1 ?N=2 AN=-0.3 BN=-1.2 CN=-1 DN=0.9 EN=0.8 FN=-0.4 GN=2 HN=-0.2 IN=1.5 JN=-2.5
KN=-1.4 LN=-1.6 MN=-1.2 ?O=0.2 AO=-0.6 BO=-0.9 CO=0.8 DO=3.3 EO=-0.6 FO=-1.1 GO=-1.2 HO=-0.2 IO=-0.3 JO=0.8 KO=0.9
LO=0.1 MO=1.8 NO=1.4 ?P=2 AP=1.2 BP=-6.5 CP=-2.4 DP=0.9 EP=2.4 FP=-2.8 GP=-1.9 HP=-1.9 IP=-0.1 JP=-1 KP=-0.2 LP=0.6
MP=-3.4 NP=3.3 OP=1 ?Q=1.5 AQ=-3.9 BQ=0.7 CQ=2 EQ=-3.3 FQ=-0.3 GQ=0.5 HQ=0.3 IQ=0.7 JQ=-1.1 KQ=0.1 LQ=-0.5 MQ=-2.5
NQ=-0.7 OQ=-3.5 PQ=-1 ?R=-2.9 AR=2.5 BR=2.9 CR=-0.8 DR=1 ER=2.6 FR=5.3 GR=2.2 HR=0.2 IR=1.2 JR=-0.5 KR=-2.6 LR=-3.9
MR=0.1 NR=-2.3 OR=-0.4 QR=-2.9 AS=0.5 BS=1 CS=0.6 DS=-1 ES=1.9 FS=-0.2 GS=-1.4 HS=0.4 IS=1.8 JS=-0.3 KS=2.8 LS=-0.2
MS=-2.6 NS=-0.2 OS=0.1 PS=2.1 QS=-0.3 RS=1 ?T=-1 AT=2.6 BT=2.7 CT=-1.9 ET=0.6 FT=2 GT=-5.9 HT=-0.4 IT=0.5 JT=0.5
KT=0.6 LT=-1.6 MT=-2.4 NT=1 OT=-1 PT=-0.8 QT=-5.4 RT=0.5 ST=-0.2 ?U=1.3 AU=1.4 BU=1.8 CU=-1.8 DU=-0.6 EU=1.7 FU=3.1
HU=0.5 IU=0.4 JU=2.8 KU=-2.1 LU=0.3 MU=-2.5 NU=-1.7 OU=2.5 QU=8.2 RU=0.4 SU=-1.1 TU=0.1 ?V=0.4 AV=1.4 BV=-3.4 CV=-0.1
DV=1.9 EV=1.3 FV=-2.2 GV=-0.5 HV=1.2 IV=-0.2 JV=0.5 KV=1.6 LV=1.7 MV=-2.7 NV=0.6 OV=1.2 PV=-3.2 QV=0.2 SV=-2.5 TV=0.4
UV=-1.3 ?W=-2.1 AW=-3.6 BW=0.6 CW=-3.1 DW=1.1 EW=-4.3 FW=1.1 GW=2.8 HW=4.7 IW=-4.4 JW=-0.6 KW=3.1 LW=-0.1 MW=2.5
NW=0.6 OW=2.6 PW=-1.5 QW=4.2 RW=-0.2 SW=-0.1 TW=1.6 UW=-4.3 VW=2.8 ?X=-0.1 AX=2 BX=-0.6 CX=-0.7 DX=-1.1 EX=2 FX=2
GX=-4.3 HX=-1.8 IX=-0.2 JX=-0.3 KX=1.7 LX=0.5 MX=1 NX=-3 OX=-1.6 PX=1.1 QX=-0.3 RX=-2.8 SX=-3.5 TX=-3 UX=2.5 VX=0.3
WX=-0.3 ?Y=-1.1 AY=2.5 BY=-4.1 CY=-2.4 DY=1.5 EY=0.9 FY=0.7 GY=1.3 HY=-1.1 IY=-4.3 JY=1.5 KY=0.9 LY=-5 MY=-0.2 NY=-0.9
OY=2.8 PY=6.7 QY=-1.1 RY=-1.4 SY=-0.7 TY=-3.3 UY=-0.5 WY=-2.1 XY=-1.6 ?Z=3.5 AZ=-5 BZ=2.1 CZ=-3.1 DZ=1.1 EZ=2.6 FZ=1.9
HZ=1 IZ=2.3 JZ=4 KZ=0.2 LZ=1.4 MZ=0.5 NZ=-2.3 OZ=-0.8 PZ=2.2 QZ=0.1 RZ=-0.7 SZ=-4.8 TZ=1.5 UZ=-2.2 VZ=-0.8 WZ=-1.8
XZ=0.7 YZ=1.8 0v1c=-0.8 0v2c=-1.1 0v3c=-4.1 0v4c=-7.8 0v5c=-10.1 0v6c=-9.8 1v0c=2.3 1v1c=2 1v2c=1.6 1v3c=-0.9
1v4c=-4.6 1v5c=-8.3 2v0c=2.7 2v1c=2.9 2v2c=3.3 2v3c=0.5 2v4c=-4.1 3v0c=0.6 3v1c=1.3 3v2c=3.2 3v3c=4.6 4v0c=-4.3
4v1c=-3.1 4v2c=0.2 5v0c=-6.5 5v1c=-5.6 6v0c=-1.9
`;
