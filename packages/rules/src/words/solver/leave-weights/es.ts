/** Points for each of `leaveTerms`. Written by scripts/fit-leaves.ts. */
export const es = `
?=23 ??=-0.3 A=6.7 AA=0.9 AAA=-1.8 B=-6.6 BB=-7.4 C=2.1 CC=-9.2 CCC=-2.2 [CH]=-4.3 D=-3.6 DD=-6.2 DDD=-5.2 E=2.1 EE=-5
EEE=-7.2 F=-5.7 G=-10.3 GG=-12.7 H=-9.8 HH=-12.8 I=-1.5 II=-6.8 III=-1.9 J=5.6 L=-5.5 LL=-16 LLL=-3.4 [LL]=-2.4 M=-2.5
MM=-8.7 N=-1.7 NN=-6.8 NNN=-4.4 Ñ=-4.8 O=0.3 OO=-9 OOO=-4.6 P=-6.2 PP=-12.3 Q=-19.7 R=2.4 RR=-7.8 RRR=-11.9 [RR]=-5.2
S=4 SS=-4.9 SSS=-5.9 T=-5.9 TT=-15 TTT=-7.8 U=-7.8 UU=-12 UUU=-3.1 V=-6.4 X=-5.6 Y=-13.8 Z=6.7 ?A=1.5 ?B=-1.3 AB=2.8
?C=1.1 AC=1 BC=-7.1 ?[CH]=-2.8 A[CH]=-1.2 B[CH]=0.2 C[CH]=1.2 ?D=3.3 AD=2.8 BD=-2.7 CD=-2.3 [CH]D=-0.2 ?E=1.4 AE=-1.4
BE=-1.1 CE=1.4 [CH]E=-3.2 DE=1.1 ?F=4.3 AF=-1.6 BF=-2.4 CF=-4.6 [CH]F=1.2 DF=0.1 EF=-1.4 ?G=-4.4 AG=2 BG=-0.4 CG=-8.4
[CH]G=-0.4 DG=-1.1 EG=-1.1 FG=-0.8 ?H=-0.6 AH=-0.4 BH=-2.8 CH=-4.7 [CH]H=2 DH=-1.1 EH=0.9 FH=-3.4 GH=0.7 ?I=0.8
AI=-0.6 BI=0.8 CI=-1.2 [CH]I=0.6 DI=1.1 EI=-1.4 FI=3.7 GI=1.7 HI=-1.2 ?J=-0.7 AJ=0.3 BJ=-3.7 CJ=-5.4 [CH]J=-0.1
DJ=-1.8 EJ=4.4 FJ=-0.8 GJ=-1.8 HJ=-1.4 IJ=0.4 ?L=0.6 AL=0.5 BL=2.4 CL=1.3 [CH]L=2.8 DL=-0.7 EL=-0.4 FL=1.4 GL=-0.8
HL=-0.4 IL=1.2 JL=0.7 ?[LL]=-1 A[LL]=-4.3 B[LL]=-0.9 C[LL]=-2.1 [CH][LL]=-2.4 D[LL]=-5.1 F[LL]=-2 G[LL]=2.2 H[LL]=-4.3
I[LL]=0.8 J[LL]=-0.6 L[LL]=-1 ?M=-1 AM=1.2 BM=0.5 CM=-3.6 [CH]M=-2 DM=-0.5 EM=-0.6 FM=-0.7 GM=-0.6 HM=1.9 IM=-1.5
JM=-3.3 LM=1.5 [LL]M=4 ?N=1 AN=1.9 BN=0.5 CN=1.1 [CH]N=0.4 DN=0.2 EN=2.2 FN=0.3 GN=1.2 HN=0.5 IN=2.2 JN=1 LN=-1.1
[LL]N=1.5 MN=-4.1 ?Ñ=-1.5 AÑ=-1.8 BÑ=-1.7 CÑ=-6.1 [CH]Ñ=-2.5 DÑ=1.4 EÑ=3.1 FÑ=-1.2 GÑ=1.6 HÑ=-1.1 IÑ=1 JÑ=1.5 LÑ=-3.2
[LL]Ñ=-3.3 MÑ=0.4 NÑ=-0.8 ?O=0.6 AO=-2.3 BO=1 CO=1.6 [CH]O=-0.4 DO=1.4 EO=-1.1 FO=0.4 GO=0.3 HO=-3.6 IO=1.2 JO=-3.5
LO=-2.9 [LL]O=3.2 MO=2.2 NO=1.3 ÑO=1 ?P=-1.2 AP=-1.5 BP=-2.8 CP=-4.4 [CH]P=-2.4 DP=2.9 EP=2.1 FP=-1.7 GP=1.1 HP=0.8
IP=-2.6 JP=-0.1 LP=1.7 [LL]P=-2.9 MP=-1.2 NP=0.3 ÑP=3.6 OP=1.3 AQ=-5.7 BQ=0.8 CQ=-2.5 [CH]Q=0.3 DQ=-1.9 EQ=-2 FQ=-0.5
GQ=-1.2 HQ=-1.2 IQ=-1.7 JQ=-1.1 LQ=-0.3 [LL]Q=0.3 MQ=0.2 NQ=-4.1 ÑQ=2.7 OQ=-3.1 PQ=1.3 ?R=-1.8 AR=3.5 BR=2 CR=0.2
[CH]R=-1.9 DR=-1 ER=2.5 FR=3.4 GR=0.6 HR=-0.1 IR=0.4 JR=-1.1 LR=-3 MR=0.1 OR=0.4 PR=1.9 QR=-6.9 ?[RR]=-4.1 A[RR]=4.8
B[RR]=2 C[RR]=-1.2 [CH][RR]=0.1 D[RR]=-1.5 E[RR]=1 F[RR]=3 G[RR]=-0.2 H[RR]=5 I[RR]=-2.9 J[RR]=-0.6 L[RR]=-4.6
[LL][RR]=-3.9 M[RR]=-1.4 N[RR]=-3.1 Ñ[RR]=0.7 O[RR]=3.9 P[RR]=2.4 Q[RR]=2.6 R[RR]=-12.7 ?S=-0.2 AS=2.7 BS=2.9 CS=-0.8
[CH]S=1.4 DS=-0.9 ES=3.3 FS=-0.5 GS=1.6 HS=-1.2 IS=1.3 JS=-3 LS=1.2 [LL]S=-1.8 MS=3.6 NS=-1.4 ÑS=-0.3 OS=1.3 PS=2.5
QS=-2.6 RS=-2.1 [RR]S=-1.9 ?T=1 AT=1.4 BT=-2.9 CT=-1 [CH]T=-2.4 DT=-4.6 ET=1.9 FT=-4.3 GT=-0.5 HT=1.4 IT=0.4 JT=-1.1
LT=-0.9 [LL]T=-1.1 MT=0.1 NT=3.7 ÑT=-4.5 OT=1.1 PT=1.7 QT=-1.3 RT=1.7 [RR]T=-1.3 ST=0.7 ?U=3.9 AU=2 BU=0.8 CU=-0.1
[CH]U=2.1 DU=0.8 EU=0.5 FU=3.5 GU=2.8 HU=5.7 IU=-0.5 JU=1 LU=0.9 [LL]U=2.4 MU=2.8 NU=-0.9 ÑU=2.7 OU=-0.4 PU=-2.8 QU=9
RU=1.7 [RR]U=-0.7 SU=-0.4 TU=0.1 ?V=1.1 AV=-1.6 BV=-0.5 CV=-3 [CH]V=-2 DV=0.7 EV=1.4 FV=-2.2 GV=-1.2 HV=-2.4 IV=2.8
JV=-2 LV=-1.5 [LL]V=0.5 MV=-2.8 NV=-0.7 ÑV=-1.2 OV=-3.8 PV=-3.8 QV=0.7 RV=-1.6 [RR]V=-0.8 SV=-0.4 TV=-0.2 UV=-1.5
?X=2.1 AX=-0.2 BX=0.3 CX=-2.8 [CH]X=-0.1 DX=0.8 EX=3.3 FX=0.6 GX=-0.4 HX=0.5 IX=-2.1 JX=-0.2 LX=-0.5 [LL]X=1.7 MX=-2.9
NX=1.4 ÑX=1.5 OX=1.9 PX=2.3 QX=0.5 RX=-3.3 [RR]X=-0.3 SX=-3.5 TX=0.8 UX=-1.9 VX=1.5 ?Y=-3.8 AY=0.4 BY=4.3 CY=-1.6
[CH]Y=-0.1 DY=1 EY=-0.6 FY=-1.5 GY=3.5 HY=0.7 IY=-2.5 JY=-0.3 LY=0.1 [LL]Y=-2.2 MY=-0.1 NY=-2.8 ÑY=-1 OY=2 PY=-1.3
QY=0.5 RY=-0.1 [RR]Y=2.3 SY=-1.1 TY=0.1 UY=1.7 VY=1.6 XY=0.2 ?Z=2.9 AZ=5.4 BZ=-2.4 CZ=2.4 [CH]Z=3 DZ=-3.3 EZ=-3.4
FZ=0.3 GZ=-2.6 HZ=3.7 IZ=0.6 JZ=5.3 LZ=1.1 [LL]Z=1 MZ=0.9 ÑZ=-2.3 OZ=-1.3 PZ=3.9 QZ=0.6 RZ=-0.7 [RR]Z=-1.3 SZ=-2.6
TZ=-3.7 UZ=2.1 XZ=-0.9 YZ=-0.7 0v1c=1.2 0v2c=-0.1 0v3c=-3.8 0v4c=-6.4 0v5c=-13 0v6c=-23.1 1v0c=2.4 1v1c=2.9 1v2c=1.9
1v3c=-1.4 1v4c=-4.1 1v5c=-9.7 2v0c=3.4 2v1c=3.7 2v2c=4.1 2v3c=3.8 2v4c=-0.4 3v1c=2.2 3v2c=5.6 3v3c=2.9 4v0c=-4.3
4v1c=-1.9 4v2c=2 5v0c=-10.3 5v1c=-3.9 6v0c=-2.7
`;
